import { useLayoutEffect, useState } from 'preact/hooks';

/** Neither a value nor an error while the first load is under way. */
export interface Loaded<Value> {
  readonly value?: Value;
  readonly error?: unknown;
}

/** What `load` gives, loaded again when `inputs` change. The old value stays in view until the new one comes. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: readonly unknown[]): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  useLayoutEffect(() => {
    let isLatest = true;
    load().then(
      (value) => isLatest && setLoaded({ value }),
      (error: unknown) => isLatest && setLoaded({ error }),
    );
    return () => {
      isLatest = false;
    };
  }, inputs);
  return loaded;
}
