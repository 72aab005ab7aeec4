import { type Bindings, CONTROLS, type Control } from '../records/settings.ts';

/** Gives a key or button to a control. It does one thing, so any other control loses it. */
export function withKey<Key>(bindings: Bindings<Key>, control: Control, key: Key): Bindings<Key> {
  const changed: Record<Control, readonly Key[]> = { ...bindings };
  for (const other of CONTROLS) changed[other] = bindings[other].filter((bound) => bound !== key);
  return { ...changed, [control]: [...changed[control], key] };
}
