import type { Command } from 'commander';
import { makePuzzle } from '../puzzles/generate.ts';
import { scenarioOf } from '../puzzles/scenario.ts';
import type { Theme } from '../scenario/themes.ts';
import { randomSeed } from '../session/selection.ts';
import { PuzzlesView } from '../terminal/learn/puzzles.ts';
import { print } from './output.ts';
import { start } from './play.ts';

export interface PuzzleOptions {
  readonly seed?: number;
  readonly theme?: Theme;
  readonly json?: boolean;
}

export async function puzzle({ seed, theme, json }: PuzzleOptions, command: Command): Promise<void> {
  if (json) return print(JSON.stringify(scenarioOf(makePuzzle(seed ?? randomSeed(), theme))));
  const first = seed === undefined ? undefined : makePuzzle(seed, theme);
  await start(command, (app) => [new PuzzlesView(app, { first, theme })]);
}
