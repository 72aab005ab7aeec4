import { isUtf8 } from 'node:buffer';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { unzipSync } from 'fflate';
import { InputError } from '../../i18n/problem.ts';
import { programProblem } from '../../i18n/problems/program.ts';
import { isFolder, realPath } from '../confine/paths.ts';
import { dataPath } from '../data-folder.ts';

/** One student's files, by their paths within the folder or archive, with `/` between the steps. */
export type Files = ReadonlyMap<string, Uint8Array>;

export const SOURCE_FILE = /\.(c|cc|cpp|cxx|java|py|[cm]?js)$/i;

const MOST = { files: 5000, megabytes: 100 } as const;
/** What editors, archivers and build tools leave behind. A hidden name includes `..`, which could lead out. */
const CLUTTER =
  /(^|\/)(\.|(__MACOSX|__pycache__|CMakeFiles|cmake-build-\w+|venv)(\/|$))|\.(exe|pdb|ilk|i?pch|sdf|obj|o|class)$/i;
const ZIP = /\.zip$/i;

/** Reads a source file, a folder or a .zip. A folder that holds only archives, as course sites make, is opened further. */
export function readFiles(path: string): Files {
  const left = { files: MOST.files, bytes: MOST.megabytes * 2 ** 20 };
  function count(size: number): true {
    left.bytes -= size;
    if (--left.files < 0 || left.bytes < 0) throw programProblem.tooLarge(MOST.files, MOST.megabytes);
    return true;
  }
  function read(file: string): Uint8Array {
    count(statSync(file).size);
    return readFileSync(file);
  }
  // Links are left out, since they could lead to anyone's files.
  function readFolder(prefix: string): [string, Uint8Array][] {
    return readdirSync(join(path, prefix), { withFileTypes: true }).flatMap((entry): [string, Uint8Array][] => {
      const name = prefix + entry.name;
      if (CLUTTER.test(name) || join(path, name) === realPath(dataPath())) return [];
      if (entry.isDirectory()) return readFolder(`${name}/`);
      return entry.isFile() ? [[name, read(join(path, name))]] : [];
    });
  }

  if (!isFolder(path) && !SOURCE_FILE.test(path) && !ZIP.test(path)) throw programProblem.notAProgram();
  let files = isFolder(path) ? readFolder('') : [[basename(path), read(path)] as const];
  for (let depth = 0; depth < 2 && !files.some(([name]) => SOURCE_FILE.test(name)); depth++) {
    files = files.flatMap(([name, bytes]) => (ZIP.test(name) ? unzip(bytes, count) : []));
  }
  return new Map(files);
}

function unzip(archive: Uint8Array, count: (size: number) => true): [string, Uint8Array][] {
  try {
    const entries = unzipSync(archive, {
      filter: ({ name, size, originalSize }) => pathInZip(name) !== null && count(Math.max(size, originalSize)),
    });
    return Object.entries(entries).map(([name, bytes]) => [pathInZip(name) ?? '', bytes]);
  } catch (error) {
    throw error instanceof InputError ? error : programProblem.badZip();
  }
}

/** `null` for an entry to pass over. Most archivers do not say how names are encoded, and those come as bytes. */
function pathInZip(name: string): string | null {
  const text = /[\u0100-\uffff]/.test(name) ? name : decodeSource(Buffer.from(name, 'latin1'));
  const path = text.replaceAll('\\', '/').replace(/^(\w:|\.?\/)+/, '');
  return path === '' || path.endsWith('/') || CLUTTER.test(path) ? null : path;
}

export function isUtf16([first, second]: Uint8Array): boolean {
  return first + second === 0xff + 0xfe;
}

/** Text as editors save it. What is not Unicode is taken for Chinese: a wrong guess can only garble comments and strings. */
export function decodeSource(bytes: Uint8Array): string {
  const utf16 = bytes[0] === 0xff ? 'utf-16le' : 'utf-16be';
  return new TextDecoder(isUtf16(bytes) ? utf16 : isUtf8(bytes) ? 'utf-8' : 'gb18030').decode(bytes);
}
