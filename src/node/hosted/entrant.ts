import { basename, extname, resolve, sep } from 'node:path';
import { convertPathToPattern, globSync } from 'tinyglobby';
import type { Bot } from '../../bot/bot.ts';
import { Computer } from '../../bot/computer.ts';
import { within } from '../../i18n/problem.ts';
import { fileProblem } from '../../i18n/problems/file.ts';
import { hostedProblem } from '../../i18n/problems/hosted.ts';
import { LEVELS, type Level, PRESETS } from '../../modes/opponent.ts';
import { cleanName } from '../../records/name.ts';
import { BotSource, computerSource } from '../../session/bot-source.ts';
import { builtPath } from '../built.ts';
import { type Command, commandProgram, findCommand, splitCommand } from '../confine/command.ts';
import { javaScriptProgram } from '../confine/javascript.ts';
import { Owner } from '../confine/owner.ts';
import { isFile, realPath } from '../confine/paths.ts';
import { startSearchWorker } from '../search-client.ts';
import type { OutputListener } from './bot-process.ts';
import { fileBot } from './file-bot.ts';
import { protocolBot } from './protocol-bot.ts';

/** What every command means by BOT. `name` is short enough for a seat, and empty for a level. */
export type Entrant = { readonly name: string } & (
  | { readonly kind: 'level'; readonly level: Level }
  | { readonly kind: 'file'; readonly path: string }
  // With no such program, it forfeits, and the others still play.
  | { readonly kind: 'protocol'; readonly command: Command | null; readonly text: string }
);

/** An entrant that is ready to start, as often as it has games. */
export interface Contender {
  readonly entrant: Entrant;
  /** Starts it apart from this thread. It must be stopped. */
  start(thinkMs: number, onOutput: OutputListener, seat?: number): Bot;
}

/** The files that a pattern such as `class/*.js` matches, since Windows leaves that to us. Other text stays as it is. */
export function expandPattern(typed: string): string[] {
  if (!/[*?]/.test(typed) || isFile(typed)) return [typed];
  const pattern = convertPathToPattern(typed).replace(/\\([*?])/g, '$1');
  const found = globSync(pattern, { expandDirectories: false, absolute: resolve(typed) === typed }).sort();
  return found.length > 0 ? found : [typed];
}

/** A level, a JavaScript file, or else an executable or a command that speaks the Tetris Bot Protocol. */
export function parseEntrant(typed: string): Entrant {
  const text = typed.trim();
  const number = text.normalize('NFKC');
  const level = LEVELS.find((each) => String(each) === number);
  if (level) return { kind: 'level', name: '', level };
  if (/^[-\d.]*$/.test(number)) throw hostedProblem.unknownBot(typed);
  if (/\.[cm]?js$/i.test(text)) {
    if (isFile(text)) return { kind: 'file', name: cleanName(basename(text)), path: realPath(resolve(text)) };
    // With a space in it, it may be a command such as `node bot.js`.
    if (!/\s/.test(text)) throw fileProblem.noSuchFile().at(text);
  }
  const words = isFile(text) ? [resolve(text)] : within(text, () => splitCommand(text));
  const command = findCommand(words);
  if (!command && isFile(text) && extname(text)) {
    const path = /\s/.test(text) ? `'${text}'` : text;
    throw hostedProblem.notACommand(text, `${/\.py$/i.test(text) ? 'python3' : 'PROGRAM'} ${path}`);
  }
  return { kind: 'protocol', name: cleanName(words.map((word) => basename(word)).join(' ')), command, text };
}

function mainFileOf(entrant: Entrant): string | undefined {
  if (entrant.kind === 'level') return undefined;
  return entrant.kind === 'file' ? entrant.path : entrant.command?.main;
}

/** Where several have one name, as in `alice/bot.js` and `bob/bot.js`, each gets the folder or number that sets it apart. */
export function namedApart(entrants: readonly Entrant[]): Entrant[] {
  const foldersOf = (entrant: Entrant): string[] => mainFileOf(entrant)?.split(sep).slice(0, -1) ?? [];
  const names = entrants.map((entrant) => {
    const namesakes = entrants.filter(({ name }) => name === entrant.name).map(foldersOf);
    const folders = foldersOf(entrant);
    const sharedWith = (other: string[]): number => folders.findIndex((folder, depth) => folder !== other[depth]);
    const folder = folders.at(Math.max(...namesakes.map(sharedWith)));
    const isNeeded = namesakes.some((other) => sharedWith(other) >= 0);
    return isNeeded ? cleanName(`${folder}/${entrant.name}`) : entrant.name;
  });
  return numberRepeats(names).map((name, at) => (entrants[at].name ? { ...entrants[at], name } : entrants[at]));
}

/** A name that comes twice has a number the second time. */
export function numberRepeats(names: readonly string[]): string[] {
  return names.map((name, at) => {
    const earlier = names.slice(0, at).filter((other) => other === name).length;
    return earlier > 0 ? `${name} (${earlier + 1})` : name;
  });
}

/** Works out what each may read: its own files and `shared`, and nothing of the others'. */
export function confineEntrants(entrants: readonly Entrant[], shared: readonly string[]): Contender[] {
  const mainFiles = entrants.flatMap((entrant) => mainFileOf(entrant) ?? []);
  return entrants.map((entrant): Contender => {
    if (entrant.kind === 'level') {
      return {
        entrant,
        start: (_, __, seat = 0) => new Computer(() => PRESETS[entrant.level], startSearchWorker(), seat),
      };
    }
    if (entrant.kind === 'file') {
      const runner = builtPath('node/file-runner.js');
      const program = javaScriptProgram(runner, entrant.path, new Owner(entrant.path, mainFiles), shared);
      return { entrant, start: (thinkMs, onOutput) => fileBot(program, thinkMs, onOutput) };
    }
    const { command, text } = entrant;
    if (!command) return { entrant, start: () => ({ suggest: () => Promise.reject(hostedProblem.noProgram(text)) }) };
    const program = commandProgram(command, new Owner(command.main, mainFiles), shared);
    return { entrant, start: (thinkMs, onOutput) => protocolBot(program, thinkMs, onOutput) };
  });
}

/** For a match on the real clock. Another person's bot takes `thinkMs` over each piece, however soon it answers. */
export function contenderSource({ entrant, start }: Contender, thinkMs: number, onOutput: OutputListener): BotSource {
  // It cannot know its seat yet, and two of one level must not mirror each other.
  if (entrant.kind === 'level') return computerSource(() => PRESETS[entrant.level], startSearchWorker(), process.pid);
  return new BotSource(start(thinkMs, onOutput), { waitMs: thinkMs, keyMs: 0 });
}

/** A seat's label can only name a level. The top one marks any other bot as a computer, which is never rated. */
export function levelOf(entrant: Entrant): Level {
  return entrant.kind === 'level' ? entrant.level : 5;
}
