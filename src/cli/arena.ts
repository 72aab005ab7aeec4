import { mkdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { playArenaGame } from '../arena/game.ts';
import { arenaSetup, countFixtures, type Fixture, fixturesOf, MATCH_PIECES } from '../arena/schedule.ts';
import { Tally } from '../arena/tally.ts';
import type { Language } from '../i18n/language.ts';
import { describeError, within } from '../i18n/problem.ts';
import { hostedProblem } from '../i18n/problems/hosted.ts';
import { type Entrant, expandPattern, namedApart, numberRepeats, parseEntrant } from '../node/hosted/entrant.ts';
import { checkProtocolRules } from '../node/hosted/protocol-bot.ts';
import { checkReplaceable } from '../node/replaceable.ts';
import { writeWhole } from '../node/write-whole.ts';
import { replayText } from '../replay/format.ts';
import { randomSeed } from '../session/selection.ts';
import { admitBots, type ConfineOptions, exitOn } from './admit-bots.ts';
import { printStandings } from './arena-table.ts';
import { showPrinted } from './bot-output.ts';
import { loadRules } from './load-rules.ts';
import { printError } from './output.ts';
import { Progress } from './progress.ts';
import { arenaWords } from './words/arena.ts';

export interface ArenaOptions extends ConfineOptions {
  readonly rules: string;
  readonly games: number;
  readonly pieces?: number;
  readonly think: number;
  readonly seed?: number;
  readonly replays?: string;
  readonly json?: boolean;
  readonly csv?: boolean;
}

const MOST_BOTS = 200;
const SOLO_PIECES = 400;
/** Of each bot, in a whole run: lines that it printed, and different reasons for its forfeits. */
const MOST_SHOWN = { lines: 20, reasons: 3 };

export async function runArena(patterns: readonly string[], options: ArenaOptions, language: Language): Promise<void> {
  const { games, think, seed = randomSeed(), replays } = options;
  const words = arenaWords[language];
  const typed = patterns.flatMap(expandPattern);
  if (typed.length > MOST_BOTS) throw hostedProblem.tooManyBots(MOST_BOTS);
  const entrants = namedApart(typed.map(parseEntrant));
  const rules = await loadRules(options.rules);
  const protocolAt = entrants.findIndex(({ kind }) => kind === 'protocol');
  if (protocolAt >= 0) within(typed[protocolAt], () => checkProtocolRules(rules));
  const contenders = await admitBots(entrants, options, language);
  if (replays !== undefined) mkdirSync(replays, { recursive: true });
  exitOn('SIGINT', 'SIGTERM', 'SIGHUP');

  const isSolo = options.pieces !== undefined || entrants.length === 1;
  const pieces = isSolo ? (options.pieces ?? SOLO_PIECES) : MATCH_PIECES;
  const names = numberRepeats(typed);
  const tally = new Tally(names, isSolo);
  const total = countFixtures(entrants.length, games, isSolo);
  const progress = new Progress(total);
  const reasonsOf = names.map(() => new Set<string>());
  function say(bot: number, text: string): void {
    progress.clear();
    printError(`${names[bot]}: ${text}`);
  }
  const listeners = names.map((_, bot) => showPrinted(MOST_SHOWN.lines, (text) => say(bot, text), language));
  function explain(bot: number, number: number, failure: unknown): void {
    const reasons = reasonsOf[bot];
    const reason = describeError(failure, language);
    if (reasons.has(reason) || reasons.size === MOST_SHOWN.reasons) return;
    reasons.add(reason);
    say(bot, words.forfeits(number, reason));
  }

  let done = 0;
  async function play(fixture: Fixture): Promise<void> {
    const { number, deal, bots } = fixture;
    const seated = bots.map((bot) => entrants[bot]);
    const started = bots.map((bot, seat) => contenders[bot].start(think, listeners[bot], seat));
    const game = await playArenaGame(arenaSetup(rules, seed + deal, seated.map(seatOf)), started, pieces);
    for (const [seat, { failure }] of game.seats.entries()) if (failure) explain(bots[seat], number, failure);
    tally.add(fixture, game);
    if (replays !== undefined) {
      const path = join(replays, replayName(number, total, seated));
      checkReplaceable(path, 'fangkuai-replay');
      writeWhole(path, replayText(game.replay()));
    }
    progress.show(++done);
  }

  // Both bots of a match think at once, and one that goes by the clock needs a core to itself.
  const lanes = Math.max(1, availableParallelism() >> (protocolAt >= 0 && !isSolo ? 1 : 0));
  const fixtures = fixturesOf(entrants.length, games, isSolo);
  const playOn = async (): Promise<void> => {
    for (const fixture of fixtures) await play(fixture);
  };
  await Promise.all(Array.from({ length: lanes }, playOn)).finally(() => progress.clear());
  const standings = tally.standings().map((standing, bot) => ({ ...standing, reasons: [...reasonsOf[bot]] }));
  printStandings({ rules, seed, games, pieces: isSolo ? pieces : null, standings }, options, language);
}

function seatOf(entrant: Entrant): Parameters<typeof arenaSetup>[2][number] {
  return entrant.kind === 'level' ? { bot: entrant.level } : { bot: null, name: entrant.name };
}

/** Such as `07-greedy-vs-level-3.json`. */
function replayName(number: number, total: number, seated: readonly Entrant[]): string {
  const slugs = seated.map((entrant) =>
    entrant.kind === 'level'
      ? `level-${entrant.level}`
      : [...entrant.name.replace(/\.[cm]?js\b/i, '').replace(/[^\p{L}\p{N}]+/gu, '-')].slice(0, 24).join(''),
  );
  return `${String(number).padStart(String(total).length, '0')}-${slugs.join('-vs-')}.json`;
}
