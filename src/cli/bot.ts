import { FULL_PACE } from '../bot/driver.ts';
import { botSetup, playPiece } from '../bot/self-play.ts';
import { Thinker } from '../bot/thinker.ts';
import { validate, wholeNumber } from '../data/validate.ts';
import type { Input } from '../engine/action.ts';
import { startLevels } from '../engine/levels.ts';
import { resultOf } from '../engine/result.ts';
import { type Game, isOver } from '../engine/state.ts';
import { computerWords } from '../i18n/computer.ts';
import { featWords } from '../i18n/feats.ts';
import { gameWords } from '../i18n/game.ts';
import type { Language } from '../i18n/language.ts';
import { within } from '../i18n/problem.ts';
import { replayProblem } from '../i18n/problems/replay.ts';
import { searchProblem } from '../i18n/problems/search.ts';
import { startGame } from '../modes/setup.ts';
import { writeWhole } from '../node/write-whole.ts';
import { formatNumber, rulesTitle } from '../present/figures.ts';
import { clearCounts } from '../present/result-figures.ts';
import { replayText } from '../replay/format.ts';
import { LONGEST_GAME_MS, REPLAY_LIMITS } from '../replay/limits.ts';
import { soloReplay } from '../replay/replay.ts';
import { randomSeed } from '../session/selection.ts';
import { loadRules } from './load-rules.ts';
import { print, printable } from './output.ts';
import { Progress } from './progress.ts';
import { checkWritable } from './writable.ts';

export interface BotOptions {
  readonly pieces: number;
  readonly seed?: number;
  readonly think: number;
  readonly nodes?: number;
  readonly gravity?: boolean;
  readonly level?: number;
  readonly replay?: string;
  readonly json?: boolean;
}

/** So many stay within a replay's limits under every built-in rule set. */
const MOST_REPLAY_PIECES = 200_000;

export async function runBot(rulesText: string, options: BotOptions, language: Language): Promise<void> {
  const { pieces, seed = randomSeed(), think, nodes, gravity = false, level, replay, json } = options;
  const rules = await loadRules(rulesText);
  const { min, max } = startLevels(rules.levels);
  const setup = botSetup(
    rules,
    seed,
    gravity,
    within('--level', () => validate(wholeNumber(min, max), level ?? min)),
  );
  if (replay !== undefined) checkReplayPlan(replay, pieces);
  const budget = nodes ? { nodes } : { ms: think, now: () => performance.now() };
  const game = startGame(setup);
  const thinker = new Thinker();
  const inputs: Input[] = [];
  const progress = new Progress(pieces);
  while (game.pieces < pieces && !isOver(game)) {
    const played = playPiece(game, budget, FULL_PACE, thinker);
    if (replay) inputs.push(...played);
    progress.show(game.pieces);
  }
  progress.clear();

  if (json) print(JSON.stringify(summaryOf(game)));
  else for (const line of reportOf(game, language)) print(line);
  if (!replay) return;
  if (game.time > LONGEST_GAME_MS) throw replayProblem.tooLong(REPLAY_LIMITS.hours).at(replay);
  writeWhole(replay, replayText(soloReplay(setup, inputs, game)));
}

/** A long game should not be played only to find that it cannot be saved. */
function checkReplayPlan(path: string, pieces: number): void {
  if (pieces > MOST_REPLAY_PIECES) throw searchProblem.tooLongForReplay(MOST_REPLAY_PIECES);
  checkWritable(path);
}

function summaryOf(game: Game): object {
  const { rules, config, stats } = game;
  const tetrises = stats.clears.quad ?? 0;
  return {
    rules: rules.name,
    seed: config.seed,
    ...resultOf(game),
    tetrises,
    attack: stats.attack,
    over: isOver(game),
  };
}

function reportOf(game: Game, language: Language): string[] {
  const words = gameWords[language];
  const own = computerWords[language];
  const { pieces, lines, score, level, ending, grade } = resultOf(game);
  const { attack } = game.stats;
  const list = (counts: readonly (readonly [string, number | string])[]): string =>
    counts.map(([name, count]) => `${name} ${typeof count === 'number' ? formatNumber(count) : count}`).join(' · ');
  const { figures } = words;
  const state = ending ? featWords[language].endings[ending] : own.stillPlaying;
  return [
    `${printable(rulesTitle(game.rules.name, words))} · ${own.seed} ${game.config.seed} · ${state}`,
    list([
      [figures.pieces, pieces],
      [figures.lines, lines],
      [figures.score, score],
      [figures.level, level],
      ...(grade ? [[figures.grade, grade] as const] : []),
    ]),
    `${own.attack} ${formatNumber(attack)} (${own.perPiece((attack / Math.max(1, pieces)).toFixed(3))})`,
    list(clearCounts(game.stats, language)),
  ].filter(Boolean);
}
