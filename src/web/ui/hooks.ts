import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useUi } from './context.ts';
import type { KeyHandler } from './keyboard.ts';

/** A ref that holds the value of the latest render, for a listener that outlives renders. */
export function useLatest<Value>(value: Value): { current: Value } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

/** Gives a way to render again, for state that changes in place. */
export function useRedraw(): () => void {
  const [, setDrawn] = useState({});
  return () => setDrawn({});
}

/** A screen's own keys. They get the presses that no seat took; `last` waits for every other handler too. */
export function useKeys(handler: KeyHandler, turn: 'first' | 'last' = 'first'): void {
  const { handlers } = useUi().keyboard;
  const latest = useLatest(handler);
  useLayoutEffect(() => {
    handlers[turn === 'first' ? 'unshift' : 'push'](latest);
    return () => void handlers.splice(handlers.indexOf(latest), 1);
  }, []);
}

/** Enter runs a screen's main action, unless the focus is on another control. */
export function useEnter(action: (() => void) | null): void {
  const { keyboard } = useUi();
  useKeys((event) => {
    const isMeant = action !== null && event.key === 'Enter' && !keyboard.isOnControl(event);
    if (isMeant) action();
    return isMeant;
  });
}

/** A module that the first load leaves out: `null` until `load`, an `import()`, has brought it. */
export function useLazy<Module>(load: () => Promise<Module>): Module | null {
  const { notices } = useUi();
  const [module, setModule] = useState<Module | null>(null);
  useLayoutEffect(() => void load().then(setModule, notices.reportNotLoaded), []);
  return module;
}

/** `useState` for plain data that Back, and a reload, bring back. */
export function useScreenState<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const { router } = useUi();
  const [value, setValue] = useState((router.state[name] as Value | undefined) ?? initial);
  const change = (next: Value): void => {
    router.saveState({ [name]: next });
    setValue(next);
  };
  return [value, change];
}

/** Scrolls to where the player left this screen, once its content is there. */
export function useScrollRestore(isLoaded: boolean): void {
  const [top] = useState(useUi().router.state.scroll);
  useLayoutEffect(() => void (isLoaded && typeof top === 'number' && scrollTo(0, top)), [isLoaded]);
}
