import { homedir } from 'node:os';
import { basename, dirname, extname, relative, sep } from 'node:path';
import { dataPath } from '../data-folder.ts';
import { isFile, isFolder, isInside, realPath } from './paths.ts';

/** Decides which of the paths that a program asks for are its own. Anyone can write an import, so asking is not enough. */
export class Owner {
  readonly #main: string;
  /** The other programs' main files, and the folders that they do not share with this one. */
  readonly #foreign: readonly string[];
  readonly #bounds: string | undefined;
  readonly #home = realPath(homedir());

  /**
   * `main` is the program's main file, and `others` are the main files or folders of all the programs in the run. With
   * `bounds`, nothing outside that file or folder is its own. All are real paths.
   */
  constructor(main: string, others: readonly string[], bounds?: string) {
    this.#main = main;
    this.#bounds = bounds;
    this.#foreign = others
      .filter((other) => other !== main)
      .map((other) => (isFolder(other) || isInside(main, dirname(other)) ? other : dirname(other)));
  }

  /** Its files are in its folder or below, and not hidden. Source code may also be one step up, as in `../lib`. */
  hasFile(path: string, isCode: boolean): boolean {
    if (!isFile(path)) return false;
    const real = realPath(path);
    if (this.#bounds) return isInside(real, this.#bounds);
    const folder = dirname(this.#main);
    const steps = relative(folder, real).split(sep);
    if (steps.some((step) => /^\.[^.]/.test(step)) || this.#foreign.some((other) => isInside(real, other)))
      return false;
    // A link must not pass any other file off as code.
    if (isCode && extname(real) === extname(path)) {
      // `../bob/bot.js` is another student's, even if Bob is not in this run.
      return isInside(real, folder) || (isInside(real, dirname(folder)) && basename(real) !== basename(this.#main));
    }
    const isAmongUsersFiles = isInside(this.#home, folder) && steps.length > 1;
    return isInside(real, folder) && !isAmongUsersFiles && !isInside(real, realPath(dataPath()));
  }

  /** A whole folder is never its own if it holds the user's files or another program. */
  hasFolder(path: string): boolean {
    const real = realPath(path);
    return ![this.#home, process.cwd(), ...this.#foreign].some((other) => isInside(other, real));
  }
}
