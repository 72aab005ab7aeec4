import { isUtf8 } from 'node:buffer';
import { posix } from 'node:path';
import { programProblem } from '../../i18n/problems/program.ts';
import { decodeSource, type Files, isUtf16, SOURCE_FILE } from './files.ts';

/** How to build and start one student's program. Paths are within a folder that holds `files`. */
export interface Recipe {
  readonly language: 'c' | 'java' | 'python' | 'javascript';
  readonly files: Files;
  /** The compiler's name and arguments. It writes into `OUTPUT`. */
  readonly compile: readonly string[] | null;
  /** The file to start, or Java's main class. */
  readonly main: string;
}

/** No student's file is hidden, so this is free. */
export const OUTPUT = '.built';
export const JAVA_FLAGS = ['-XX:+UseSerialGC', '-XX:TieredStopAtLevel=1', '-XX:-UsePerfData', '-Xmx512m'];

const C = /\.(c|cc|cpp|cxx)$/i;
const COMMENT_OR_STRING = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])'/g;
const IMPORT = /^[ \t]*(?:import|from|export|#[ \t]*include)\b.*|\brequire\(.*|\bfrom ['"].*/gm;

/** Finds the program among the files: the one source that starts it, and with that its language. */
export function recipeFor(files: Files): Recipe {
  const names = [...files.keys()].filter((name) => SOURCE_FILE.test(name) && !name.includes('node_modules/')).sort();
  if (names.length === 0) throw programProblem.noSources();
  const texts = new Map(names.map((name) => [name, decodeSource(files.get(name) ?? new Uint8Array())]));
  const main = findMain(texts);
  if (C.test(main)) return cRecipe(files, texts, main);
  if (/\.java$/i.test(main)) return javaRecipe(texts, main);
  // Python refuses what is not UTF-8, even in a comment, unless the file names its encoding.
  const isRefused = (bytes: Uint8Array): boolean =>
    !isUtf8(bytes) && !/^(.*\r?\n)?[ \t]*#.*coding[:=] *(?!utf-?8)\w/i.test(decodeSource(bytes.subarray(0, 200)));
  const language = /\.py$/i.test(main) ? 'python' : 'javascript';
  return { language, files: asUtf8(files, SOURCE_FILE, isRefused), compile: null, main };
}

const codeOf = (text: string): string => text.replace(COMMENT_OR_STRING, ' ');
const stemOf = (name: string): string => posix.parse(name).name;

function hasMain(name: string, text: string): boolean {
  return (C.test(name) ? /\bmain\s*\(/ : /\bvoid\s+main\s*\(/).test(codeOf(text));
}

function findMain(texts: ReadonlyMap<string, string>): string {
  const all = [...texts.keys()];
  if (all.length === 1) return all[0];
  const isScript = (name: string): boolean => /\.(py|[cm]?js)$/i.test(name);
  const compiled = all.filter((name) => !isScript(name) && hasMain(name, texts.get(name) ?? ''));
  const imported = new Set(
    [...texts.values()].flatMap(
      (text) =>
        text
          .match(IMPORT)
          ?.join()
          .split(/[^\p{L}\d_-]+/u) ?? [],
    ),
  );
  const preferences = [
    (name: string) => /^(__)?(main|index)(__)?$/i.test(stemOf(name)),
    (name: string) => !/(^|[/_])test|tests?\.\w+$|__init__/i.test(name),
    (name: string) => !isScript(name) || !imported.has(stemOf(name)),
  ];
  const mains = preferences.reduce(
    (left, isPreferred) => (left.some(isPreferred) ? left.filter(isPreferred) : left),
    compiled.length > 0 ? compiled : all.filter(isScript),
  );
  if (mains.length === 0) throw programProblem.noMain();
  if (mains.length > 1) throw programProblem.severalMains(mains);
  return mains[0];
}

/** Only a file that its compiler would refuse for its encoding is changed. */
function asUtf8(files: Files, pattern: RegExp, isRefused: (bytes: Uint8Array) => boolean): Files {
  return new Map(
    Array.from(files, ([name, bytes]) => [
      name,
      pattern.test(name) && isRefused(bytes) ? Buffer.from(decodeSource(bytes)) : bytes,
    ]),
  );
}

function cRecipe(files: Files, texts: ReadonlyMap<string, string>, main: string): Recipe {
  const included = new Set(
    [...texts.values()].flatMap((text) =>
      Array.from(text.matchAll(/^[ \t]*#[ \t]*include *"([^"\n]+)"/gm), ([, path]) => posix.basename(path)),
    ),
  );
  const isPart = (name: string, text: string): boolean =>
    C.test(name) && !hasMain(name, text) && !included.has(posix.basename(name));
  const sources = [...texts].filter(([name, text]) => name === main || isPart(name, text)).map(([name]) => name);
  const isC = (name: string): boolean => /\.c$/i.test(name);
  const headers = new Set([...files.keys()].filter((name) => /\.h(pp)?$/i.test(name)).map(posix.dirname));
  const compile = [
    sources.every(isC) ? 'gcc' : 'g++',
    ...['-O2', '-w', '-pipe', '-o', `${OUTPUT}/program.exe`],
    ...[...headers].flatMap((folder) => ['-idirafter', `./${folder}`]),
    ...sources.flatMap((name) => ['-x', isC(name) ? 'c' : 'c++', `./${name}`]),
    '-lm',
  ];
  return {
    language: 'c',
    files: asUtf8(files, /\.(c|cc|cpp|cxx|h|hpp)$/i, isUtf16),
    compile,
    main: `${OUTPUT}/program.exe`,
  };
}

/** Java wants a file to be named for its public class, and a student's is named for the student. */
function javaRecipe(texts: ReadonlyMap<string, string>, main: string): Recipe {
  const sources = [...texts].filter(
    ([name]) => /\.java$/i.test(name) && (name === main || !/tests?\.java$/i.test(name)),
  );
  const files = new Map(
    sources.map(([, text], at) => {
      const name = topLevelTypes(text).find(({ isPublic }) => isPublic)?.name ?? 'Source';
      return [`${at}/${name}.java`, Buffer.from(text)];
    }),
  );
  const text = texts.get(main) ?? '';
  const [, inPackage] = /^\s*package\s+([^\s;]+)/.exec(codeOf(text)) ?? [];
  const mainClass = topLevelTypes(text).find(({ body }) => /\bvoid\s+main\s*\(/.test(body))?.name;
  if (!mainClass) throw programProblem.noMain();
  const options = [...JAVA_FLAGS.map((flag) => `-J${flag}`), '-encoding', 'UTF-8', '-proc:none', '-nowarn'];
  const compile = ['javac', ...options, '-d', OUTPUT, ...files.keys()];
  return { language: 'java', files, compile, main: inPackage ? `${inPackage}.${mainClass}` : mainClass };
}

function topLevelTypes(text: string): { name: string; isPublic: boolean; body: string }[] {
  const code = codeOf(text);
  const parts: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: brace, index } of code.matchAll(/[{}]/g)) {
    depth += brace === '{' ? 1 : -1;
    if (depth > 0) continue;
    parts.push(code.slice(start, index));
    start = index;
  }
  return [...parts, code.slice(start)].flatMap((body) => {
    const found = /\b(?:class|interface|enum|record)\s+([\p{L}\d_$]+)/u.exec(body);
    return found ? { name: found[1], isPublic: /\bpublic\b/.test(body.slice(0, found.index)), body } : [];
  });
}
