import { existsSync, readFileSync, statSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { dataPath } from '../data-folder.ts';
import type { Owner } from './owner.ts';
import { foldersUp, isFile, isInside, realPath } from './paths.ts';

// Finds the files that a program imports by reading it, since running it is what must wait. A name that is only
// worked out at run time is not found.

const LARGEST_SOURCE = 20_000_000;
const JS_IMPORT = /\b(?:from|import|require)\s{0,99}(?:\(\s{0,99})?(['"`])([^'"`\n]{1,500})\1/g;
const JS_ENDINGS = ['', '.js', '.json', '/index.js'];
const PACKAGE_NAME = /^(@\w[\w.-]*\/)?\w[\w.-]*/;
const PYTHON_IMPORT = /\b(?:from +([\p{L}\d_.]+) +)?import\b *(\([^)]{0,2000}|[^\n;#]*)/gu;

export function readSource(path: string, encoding: BufferEncoding = 'utf8'): string {
  return statSync(path).size > LARGEST_SOURCE ? '' : readFileSync(path, encoding);
}

/** `first`, and all that `next` leads to from them. */
function reachable(first: readonly string[], next: (path: string) => readonly string[]): string[] {
  const found = new Set(first);
  for (const path of found) for (const other of next(path)) found.add(other);
  return [...found];
}

export interface JavaScriptFiles {
  /** Its own files, with the `package.json` of each. */
  readonly files: readonly string[];
  /** The packages that those import, each in its `node_modules`. */
  readonly packages: readonly string[];
  /** All of the above, and what the packages need. */
  readonly readable: readonly string[];
  /** Where Node looks for the packages. It needs permission for that, even where it finds nothing or a link. */
  readonly lookups: readonly string[];
}

export function javaScriptImports(main: string, owner: Owner): JavaScriptFiles {
  const packages = new Set<string>();
  const helpers = new Set<string>();
  const misses = new Set<string>();
  function findPackage(specifier: string, importer: string): string[] {
    const [name] = PACKAGE_NAME.exec(specifier) ?? [];
    if (!name || isBuiltin(specifier)) return [];
    for (const folder of foldersUp(dirname(importer))) {
      const place = join(folder, 'node_modules', name);
      if (isFile(join(place, 'package.json'))) return [place];
      if (!existsSync(place)) misses.add(place);
    }
    return [];
  }
  const sources = reachable([main], (file) => {
    const names = Array.from(readSource(file).matchAll(JS_IMPORT), (match) => match[2]);
    for (const name of names) for (const folder of findPackage(name, file)) packages.add(folder);
    const paths = names
      .filter((name) => name.startsWith('.'))
      .flatMap((name) => JS_ENDINGS.map((ending) => resolve(dirname(file), name + ending)).find(isFile) ?? [])
      .filter((path) => /\.([cm]?[jt]s|json|wasm|node)$/.test(path) && owner.hasFile(path, /\.[cm]?[jt]s$/.test(path)));
    for (const path of paths) helpers.add(path);
    return paths.map(realPath);
  });
  const manifests = sources.flatMap((file) => manifestAbove(file) ?? []);
  const files = [...new Set([...sources, ...helpers, ...manifests])];
  const all = reachable([...packages], (folder) => {
    const manifest = join(realPath(folder), 'package.json');
    return dependenciesOf(manifest).flatMap((name) => findPackage(name, manifest));
  });
  const readable = [...files, ...all.flatMap((folder) => filesOf(folder, owner))];
  const links = all.filter((folder) => owner.hasFolder(folder) && !isInside(realPath(dataPath()), realPath(folder)));
  return { files, packages: [...packages], readable, lookups: [...misses, ...links] };
}

export function manifestAbove(file: string): string | undefined {
  const path = foldersUp(dirname(file))
    .map((folder) => join(folder, 'package.json'))
    .find(isFile);
  return path && realPath(path).endsWith('package.json') ? path : undefined;
}

export function readManifest(path: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(readSource(path).replace(/^\ufeff/, '')));
  } catch {
    // Node will say what is wrong with it.
    return {};
  }
}

function dependenciesOf(manifest: string): string[] {
  const { dependencies, optionalDependencies, peerDependencies } = readManifest(manifest);
  return [dependencies, optionalDependencies, peerDependencies].flatMap((list) => Object.keys(Object(list)));
}

/** A linked package is someone's working folder, of which only the published files are the package. */
function filesOf(folder: string, owner: Owner): string[] {
  const real = realPath(folder);
  const manifest = join(folder, 'package.json');
  const { files, main } = readManifest(manifest);
  const isLinked = !real.includes('node_modules') && Array.isArray(files);
  const parts = isLinked ? [...files, main, 'package.json'].map((name) => String(name).replace(/\*.*/, '')) : [''];
  return parts
    .map((name) => join(folder, name))
    .filter((path) => isInside(realPath(path), real) && owner.hasFolder(path));
}

/** The modules that Python would find in `root`, starting from the file `main`. */
export function pythonImports(main: string, root: string, owner: Owner): string[] {
  return reachable([main], (file) =>
    [...readSource(file).matchAll(PYTHON_IMPORT)].flatMap(([, from = '', list]) => {
      const [dots] = /^\.*/.exec(from) ?? [''];
      const folder = dots ? resolve(file, ...Array<string>(dots.length).fill('..')) : root;
      const names = list.split(',').map((item) => /[\p{L}\d_.]+/u.exec(item)?.[0] ?? '');
      return names
        .flatMap((name) => pythonFiles(folder, `${from}.${name}`))
        .filter((path) => owner.hasFile(path, true));
    }),
  );
}

/** Where a dotted name may be, and each package on the way to it. */
export function pythonFiles(folder: string, name: string): string[] {
  const steps = name.split('.').filter(Boolean);
  return steps
    .map((_, last) => join(folder, ...steps.slice(0, last + 1)))
    .flatMap((path) => [`${path}.py`, join(path, '__init__.py')]);
}

/** The classes in the folders `roots` that the class file `main` needs. */
export function javaImports(main: string, roots: readonly string[], owner: Owner): string[] {
  return reachable([main], (file) => {
    const bytes = readSource(file, 'latin1');
    // A class file holds each name as the byte 1, two bytes of length, and the text.
    const names = bytes.split('\x01\x00').flatMap((part) => {
      const text = Buffer.from(part.slice(1, 1 + part.charCodeAt(0)), 'latin1').toString();
      return [text, ...Array.from(text.matchAll(/L([^;<]+)/g), ([, name]) => name)];
    });
    return names.flatMap((name) => classFiles(name, roots)).filter((path) => owner.hasFile(path, true));
  });
}

export function classFiles(name: string, roots: readonly string[]): string[] {
  return roots.map((root) => join(root, `${name.replaceAll('.', '/')}.class`)).filter(isFile);
}
