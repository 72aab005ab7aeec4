import { mkdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { type ArenaGame, playArenaGame } from '../arena/game.ts';
import { type PlayGames, playTournament } from '../arena/matches.ts';
import { arenaSetup, countMatches, type Fixture, MATCH_PIECES, soloFixtures } from '../arena/schedule.ts';
import { Tally } from '../arena/tally.ts';
import type { Language } from '../i18n/language.ts';
import { within } from '../i18n/problem.ts';
import { hostedProblem } from '../i18n/problems/hosted.ts';
import { usageProblem } from '../i18n/problems/usage.ts';
import type { BattlePreset } from '../modes/versus.ts';
import { parseEntrant, seatName, speaksTbp } from '../node/hosted/entrant.ts';
import { checkProtocolRules } from '../node/hosted/protocol-bot.ts';
import { expandPattern, mainPathOf, namesApart } from '../node/programs/submission.ts';
import { checkReplaceable } from '../node/replaceable.ts';
import { writeWhole } from '../node/write-whole.ts';
import { replayText } from '../replay/format.ts';
import { randomSeed } from '../session/selection.ts';
import type { Format } from '../tournament/state.ts';
import { advance, createTournament } from '../tournament/tournament.ts';
import { admitBots, type ConfineOptions, exitOn } from './admit-bots.ts';
import { BotLog } from './arena-log.ts';
import { type ArenaOutput, reportArena } from './arena-table.ts';
import { loadRules } from './load-rules.ts';
import { Progress } from './progress.ts';
import { checkXlsxPath } from './xlsx.ts';

export interface ArenaOptions extends ConfineOptions, ArenaOutput {
  readonly rules: string;
  readonly battle?: BattlePreset;
  readonly games: number;
  readonly pieces?: number;
  readonly format: Format;
  readonly rounds?: number;
  readonly think: number;
  readonly seed?: number;
  readonly replays?: string;
  readonly trace?: boolean;
}

type Player = Parameters<typeof arenaSetup>[2][number];

const MOST_BOTS = 200;
const SOLO_PIECES = 400;

export async function runArena(patterns: readonly string[], options: ArenaOptions, language: Language): Promise<void> {
  const { games, think, seed = randomSeed(), format, replays, trace = false } = options;
  const typed = patterns.flatMap(expandPattern);
  if (typed.length > MOST_BOTS) throw hostedProblem.tooManyBots(MOST_BOTS);
  const entrants = typed.map(parseEntrant);
  const names = namesApart(
    entrants.map((each) =>
      each.kind === 'level' ? { name: String(each.level) } : { ...each, path: mainPathOf(each) },
    ),
  );
  const rules = await loadRules(options.rules);
  const tbpAt = entrants.findIndex((entrant) => speaksTbp(entrant, options.protocol));
  if (tbpAt >= 0) within(typed[tbpAt], () => checkProtocolRules(rules));
  if (options.rounds !== undefined && format !== 'swiss') throw usageProblem.needsOption('--rounds', '--format swiss');
  if (options.pieces !== undefined && format !== 'round-robin')
    throw usageProblem.conflictingOptions('--pieces', `--format ${format}`);
  const isSolo = format === 'round-robin' && (options.pieces !== undefined || entrants.length === 1);
  if (options.pieces !== undefined && options.battle) throw usageProblem.conflictingOptions('--battle', '--pieces');
  if (isSolo && options.battle) throw usageProblem.needsTwoBots('--battle');
  const draw = isSolo ? null : advance(createTournament(format, names, options.rounds));
  if (options.xlsx !== undefined) checkXlsxPath(options.xlsx);
  exitOn('SIGINT', 'SIGTERM', 'SIGHUP');
  const contenders = await admitBots(entrants, options, language);
  if (replays !== undefined) mkdirSync(replays, { recursive: true });

  const pieces = isSolo ? (options.pieces ?? SOLO_PIECES) : MATCH_PIECES;
  const tally = new Tally(names, isSolo);
  const total = games * (draw ? countMatches(draw) : names.length);
  const progress = new Progress(total);
  const logs = names.map((name) => new BotLog(name, progress, trace, language));
  const players = entrants.map(
    (entrant, bot): Player =>
      entrant.kind === 'level' ? { bot: entrant.level } : { bot: null, name: seatName(entrant, names[bot]) },
  );

  let done = 0;
  async function play(fixture: Fixture): Promise<ArenaGame> {
    const { number, deal, bots } = fixture;
    const seated = bots.map((bot) => players[bot]);
    const started = bots.map(
      (bot, seat) => logs[bot].standIn() ?? contenders[bot].start(think, logs[bot].listeners, seat),
    );
    const game = await playArenaGame(arenaSetup(rules, seed + deal, seated, options.battle), started, pieces);
    for (const [seat, result] of game.seats.entries()) logs[bots[seat]].add(number, result);
    tally.add(fixture, game);
    if (replays !== undefined) {
      const path = join(replays, replayName(number, total, seated));
      checkReplaceable(path, 'fangkuai-replay');
      writeWhole(path, replayText(game.replay()));
    }
    progress.show(++done);
    return game;
  }

  // Both bots of a match think at once, and one that goes by the clock needs a core to itself. Traces must not mix.
  const lanes = trace ? 1 : Math.max(1, availableParallelism() >> (tbpAt >= 0 && !isSolo ? 1 : 0));
  const playAll: PlayGames = async (fixtures, onEnd) => {
    const playOn = async (): Promise<void> => {
      for (const fixture of fixtures) onEnd(fixture, await play(fixture));
    };
    await Promise.all(Array.from({ length: lanes }, playOn)).finally(() => progress.clear());
  };
  if (!draw) await playAll(soloFixtures(names.length, games), () => {});
  const tournament = draw && (await playTournament(draw, games, playAll));
  const standings = tally.standings(tournament).map((standing, bot) => ({ ...standing, reasons: logs[bot].reasons }));
  await reportArena({ rules, seed, games, pieces: isSolo ? pieces : null, tournament, standings }, options, language);
}

/** Such as `07-greedy-vs-level-3.json`. */
function replayName(number: number, total: number, seated: readonly Player[]): string {
  const slugs = seated.map(({ bot, name = `level ${bot}` }) =>
    [...name.replace(/\.[cm]?js\b/i, '').replace(/[^\p{L}\p{N}]+/gu, '-')].slice(0, 24).join(''),
  );
  return `${String(number).padStart(String(total).length, '0')}-${slugs.join('-vs-')}.json`;
}
