import type { Bot } from '../../bot/bot.ts';
import { Computer } from '../../bot/computer.ts';
import { InputError } from '../../i18n/problem.ts';
import { hostedProblem } from '../../i18n/problems/hosted.ts';
import { LEVELS, type Level, PRESETS } from '../../modes/opponent.ts';
import { cleanName } from '../../records/name.ts';
import { BotSource, computerSource } from '../../session/bot-source.ts';
import { builtPath } from '../built.ts';
import { javaScriptProgram } from '../confine/javascript.ts';
import { Owner } from '../confine/owner.ts';
import { isFolder } from '../confine/paths.ts';
import { mainPathsOf, type Prepared, prepare } from '../programs/build.ts';
import { parseSubmission, type Submission } from '../programs/submission.ts';
import { startSearchWorker } from '../search-client.ts';
import type { Listeners, OutputListener } from './bot-process.ts';
import { fileBot } from './file-bot.ts';
import { protocolBot } from './protocol-bot.ts';
import { textBot } from './text-bot.ts';

/** How an executable or a command is spoken to: by the Tetris Bot Protocol, or as text. */
export type Protocol = 'tbp' | 'text';

/** What every command means by BOT. A level has no name. */
export type Entrant = Submission | { readonly kind: 'level'; readonly name: ''; readonly level: Level };

/** An entrant that is ready to start, as often as it has games. */
export interface Contender {
  readonly entrant: Entrant;
  /** Why it cannot run at all. It then forfeits, and the others still play. */
  readonly failure?: InputError;
  /** Starts it apart from this thread. It must be stopped. */
  start(thinkMs: number, listeners: Listeners, seat?: number): Bot;
}

export function parseEntrant(typed: string): Entrant {
  const number = typed.trim().normalize('NFKC');
  const level = LEVELS.find((each) => String(each) === number);
  if (level) return { kind: 'level', name: '', level };
  // A student's folder may have only a number for its name.
  if (/^[-\d.]*$/.test(number) && !isFolder(typed)) throw hostedProblem.unknownBot(typed);
  return parseSubmission(typed);
}

export function speaksTbp({ kind }: Entrant, protocol: Protocol = 'tbp'): boolean {
  return kind === 'command' && protocol === 'tbp';
}

/** Short enough for a seat: a command loses its folders. It is empty for a level. */
export function seatName(entrant: Entrant, name = entrant.name): string {
  return cleanName(entrant.kind === 'command' && name === entrant.text ? name.replace(/\S*[\\/]|["']/g, '') : name);
}

/** Works out what a bot may read: its own files and `shared`, and nothing of the others'. */
export function prepareBot(bot: Submission, all: readonly Submission[], shared: readonly string[]): Prepared {
  if (bot.kind !== 'javascript') return prepare(bot, all, shared);
  const owner = new Owner(bot.path, mainPathsOf(all));
  const build = async () => javaScriptProgram(builtPath('node/file-runner.js'), bot.path, owner, shared);
  return { needsSandbox: false, build };
}

/** `program` is what the entrant was built into. A level has none. */
export function contenderOf(
  entrant: Entrant,
  program: Awaited<ReturnType<Prepared['build']>> | undefined,
  protocol?: Protocol,
): Contender {
  if (program instanceof InputError) {
    return { entrant, failure: program, start: () => ({ suggest: () => Promise.reject(program) }) };
  }
  if (!program) {
    return {
      entrant,
      start: (_, __, seat = 0) => new Computer(() => PRESETS[levelOf(entrant)], startSearchWorker(), seat),
    };
  }
  const start = entrant.kind === 'javascript' ? fileBot : speaksTbp(entrant, protocol) ? protocolBot : textBot;
  return { entrant, start: (thinkMs, listeners) => start(program, thinkMs, listeners) };
}

/** For a match on the real clock. Another person's bot takes `thinkMs` over each piece, however soon it answers. */
export function contenderSource({ entrant, start }: Contender, thinkMs: number, onOutput: OutputListener): BotSource {
  // It cannot know its seat yet, and two of one level must not mirror each other.
  if (entrant.kind === 'level') return computerSource(() => PRESETS[entrant.level], startSearchWorker(), process.pid);
  return new BotSource(start(thinkMs, { onOutput }), { waitMs: thinkMs, keyMs: 0 });
}

/** A seat's label can only name a level. The top one marks any other bot as a computer, which is never rated. */
export function levelOf(entrant: Entrant): Level {
  return entrant.kind === 'level' ? entrant.level : 5;
}
