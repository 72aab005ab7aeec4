import { basename, extname, resolve, sep } from 'node:path';
import { convertPathToPattern, globSync } from 'tinyglobby';
import which from 'which';
import { within } from '../../i18n/problem.ts';
import { fileProblem } from '../../i18n/problems/file.ts';
import { cleanLine } from '../../records/name.ts';
import { type Command, findCommand, splitCommand } from '../confine/command.ts';
import { readSource } from '../confine/imports.ts';
import { isFile, isFolder, realPath } from '../confine/paths.ts';
import { SOURCE_FILE } from './files.ts';

/** What every command means by PROGRAM. `name` is that of its file or folder, or else the command as typed. */
export type Submission = { readonly name: string } & (
  | { readonly kind: 'javascript'; readonly path: string }
  // Any other file, a folder or a .zip. What it holds is found out later, since a bad one must not stop the rest.
  | { readonly kind: 'sources'; readonly path: string }
  // `command` is `null` if there is no such program.
  | { readonly kind: 'command'; readonly command: Command | null; readonly text: string }
);

const NAME_LENGTH = 200;
/** A memory stick makes every file executable, so these go by their names. */
const DOCUMENT = /\.(zip|rar|7z|gz|txt|md|pdf|docx?|xlsx?|csv|h|png|jpg)$/i;

/** The paths that a pattern such as `class/*` matches, since Windows leaves that to us. Other text stays as it is. */
export function expandPattern(typed: string): string[] {
  if (!/[*?]/.test(typed) || isFile(typed) || isFolder(typed)) return [typed];
  const pattern = convertPathToPattern(typed).replace(/\\([*?])/g, '$1');
  const options = { expandDirectories: false, onlyFiles: false, absolute: resolve(typed) === typed };
  const found = globSync(pattern, options).map((path) => path.replace(/\/$/, ''));
  if (found.length === 0 && !/\s/.test(typed)) throw fileProblem.noSuchPlace().at(typed);
  return found.length > 0 ? found.sort() : [typed];
}

export function parseSubmission(typed: string): Submission {
  const text = isFile(typed) || isFolder(typed) ? typed : typed.trim();
  const path = resolve(text);
  const nameOf = (name: string): string => cleanLine(name.normalize(), NAME_LENGTH);
  if (text && isFolder(path)) return { kind: 'sources', name: nameOf(basename(path)), path: realPath(path) };
  const looksLikeSource = SOURCE_FILE.test(text) || DOCUMENT.test(text);
  if (!isFile(path)) {
    const command = findCommand(within(text, () => splitCommand(text)));
    // With a space in it, it may be a command such as `node bot.js`.
    if (looksLikeSource && !/\s/.test(text)) throw fileProblem.noSuchFile().at(text);
    return { kind: 'command', name: nameOf(text), command, text };
  }
  const name = nameOf(basename(path, extname(path)));
  if (/\.[cm]?js$/i.test(text)) return { kind: 'javascript', name, path: realPath(path) };
  const command = looksLikeSource && !isProtocolScript(path) ? null : findCommand([path]);
  return command ? { kind: 'command', name, command, text } : { kind: 'sources', name, path: realPath(path) };
}

/** A script with a `#!` line is both a source file and an executable. It counts as the latter if it deals in JSON. */
function isProtocolScript(path: string): boolean {
  const source = readSource(path);
  return source.startsWith('#!') && /json|suggestion/.test(source) && which.sync(path, { nothrow: true }) !== null;
}

export function mainPathOf(submission: Submission): string | undefined {
  return submission.kind === 'command' ? submission.command?.main : submission.path;
}

/** Where several have one name, as in `alice/bot.js` and `bob/bot.js`, each gets the folder or number that sets it apart. */
export function namesApart(programs: readonly { readonly name: string; readonly path?: string }[]): string[] {
  const foldersOf = ({ path }: (typeof programs)[number]): string[] => path?.split(sep).slice(0, -1) ?? [];
  const names = programs.map((program) => {
    const namesakes = programs.filter(({ name, path }) => path && name === program.name).map(foldersOf);
    const folders = foldersOf(program);
    const sharedWith = (other: string[]): number => folders.findIndex((folder, depth) => folder !== other[depth]);
    const depth = Math.max(...namesakes.map(sharedWith));
    return depth >= 0 ? cleanLine(`${folders[depth]}/${program.name}`, NAME_LENGTH) : program.name;
  });
  const taken = new Set<string>();
  return names.map((name) => {
    let unique = name;
    for (let count = 2; taken.has(unique); count++) unique = `${name} (${count})`;
    taken.add(unique);
    return unique;
  });
}
