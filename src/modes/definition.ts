import type { Goal } from '../engine/goal.ts';
import type { Rules } from '../engine/rules.ts';

/** A pattern for text; a list, with `undefined` if the field is optional; or any count, with `?` if it is. */
export type Allowed = RegExp | readonly (number | boolean | string | undefined)[] | 'number' | 'number?';

/** All that there is to know about one kind of mode. `Data` is the mode as a replay stores it. */
export interface ModeDefinition<Data extends { kind: string }, Name extends string> {
  readonly kind: Data['kind'];
  /** What `--mode` and `?mode=` take. The first is the same as `kind`. */
  readonly names: readonly Name[];
  readonly hasCountdown: boolean;
  /** What each stored field beside `kind` may hold. */
  readonly fields?: Readonly<Record<string, Allowed>>;
  /** `now` is milliseconds since 1970. */
  create(name: Name, rules: Rules, now: number): Data;
  /** Needed only where there are several names. */
  nameOf?(mode: Data): Name;
  goal(mode: Data, rules: Rules): Goal;
  /** The seed, if the mode fixes it. */
  seed?(mode: Data): number;
}

export function defineMode<const Data extends { kind: string }, const Name extends string>(
  definition: ModeDefinition<Data, Name>,
): ModeDefinition<Data, Name> {
  return definition;
}
