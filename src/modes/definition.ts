import type { Goal } from '../engine/goal.ts';
import type { Rules } from '../engine/rules.ts';

/** All that there is to know about one kind of mode. `Data` is the mode as a replay stores it. */
export interface ModeDefinition<Data extends { kind: string }, Name extends string> {
  readonly kind: Data['kind'];
  /** What `--mode` and `?mode=` take. The first is the same as `kind`. */
  readonly names: readonly Name[];
  readonly hasCountdown: boolean;
  /** What each stored field beside `kind` may hold: a pattern for text, or a list, with `undefined` if it is optional. */
  readonly fields?: Readonly<Record<string, readonly (number | boolean | string | undefined)[] | RegExp>>;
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
