import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };

/** The folders of src/, lowest first. A folder may import only from earlier rows. */
const LAYERS = [
  ['i18n'],
  ['data', 'tournament', 'wasm'],
  ['engine'],
  ['rules'],
  ['modes'],
  ['match'],
  ['replay'],
  ['scenario'],
  ['movegen'],
  ['bot'],
  ['solver', 'marking'],
  ['puzzles'],
  ['coach'],
  ['records'],
  ['session'],
  ['net', 'arena'],
  ['present'],
  ['node'],
  ['web', 'terminal', 'server'],
  ['cli'],
  ['api'],
];

const rankOf = (folder) => LAYERS.findIndex((row) => row.includes(folder));
const importsIn = (text) => Array.from(text.matchAll(/(?:from |import[ (])['"]([^'"]+)['"]/g), ([, path]) => path);
const sources = readdirSync('src', { recursive: true })
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => path.replaceAll('\\', '/'))
  .map((path) => ({ path, folder: path.split('/')[0], text: readFileSync(join('src', path), 'utf8') }));
const withoutComments = (text) => text.replace(/\/\*[\s\S]*?\*\/|\/\/ .*/g, '');

/** The files, among those in the folders that `isChecked` picks, whose code has a match for `pattern`. */
function filesWith(pattern, isChecked) {
  return sources
    .filter(({ folder, text }) => isChecked(folder) && pattern.test(withoutComments(text)))
    .map(({ path }) => path);
}

test('every folder is a layer, and imports only from those below it', () => {
  expect([...new Set(sources.map(({ folder }) => folder))].sort()).toEqual(LAYERS.flat().sort());
  const upward = sources.flatMap(({ path, folder, text }) =>
    importsIn(text)
      .filter((target) => target.startsWith('.'))
      .map((target) => posix.join(posix.dirname(path), target).split('/')[0])
      .filter((other) => other !== folder && rankOf(other) >= rankOf(folder))
      .map((other) => `${path} imports ${other}`),
  );
  expect(upward).toEqual([]);
});

/** The folders of src/web/, lowest first. */
const PAGE_LAYERS = ['platform', 'ui', 'services', 'game', 'features', 'app'];

/** Each import of one file of the page by another, as the parts of their two paths under src/web/. */
const pageImports = sources
  .filter(({ folder }) => folder === 'web')
  .flatMap(({ path, text }) =>
    importsIn(text)
      .filter((target) => target.startsWith('.'))
      .map((target) => [path, posix.join(posix.dirname(path), target)].map((file) => file.split('/')))
      .filter(([, [folder]]) => folder === 'web')
      .map(([from, to]) => ({ from: from.slice(1), to: to.slice(1) })),
  );
const pageImportsWhere = (isWrong) =>
  pageImports.filter(isWrong).map(({ from, to }) => `${from.join('/')} imports ${to.join('/')}`);

test('the page’s folders import only from those below them', () => {
  expect([...new Set(pageImports.map(({ from }) => from[0]))].sort()).toEqual(PAGE_LAYERS.toSorted());
  expect(pageImportsWhere(({ from, to }) => PAGE_LAYERS.indexOf(to[0]) > PAGE_LAYERS.indexOf(from[0]))).toEqual([]);
});

test('only the list of features imports a feature', () => {
  const isOwn = ({ from, to }) => from[0] === 'features' && from[1] === to[1];
  const isListed = ({ from, to }) => from.join('/') === 'app/features.ts' && to[2] === 'feature.ts';
  expect(pageImportsWhere((each) => each.to[0] === 'features' && !isOwn(each) && !isListed(each))).toEqual([]);
});

test('the page has no signal at module level but its language, and no service has a view', () => {
  expect(filesWith(/^(export )?const .* = (signal|computed)\b/m, (folder) => folder === 'web')).toEqual([
    'web/ui/language.ts',
  ]);
  expect(sources.map(({ path }) => path).filter((path) => /^web\/services\/.*\.tsx$/.test(path))).toEqual([]);
});

test('the engine has no words', () => {
  expect(filesWith(/\/i18n\//, (folder) => folder === 'engine')).toEqual([]);
});

test('the shared layers use neither Node nor a page, and the page does not use Node', () => {
  const isShared = (folder) => folder !== 'i18n' && rankOf(folder) < rankOf('node');
  expect(filesWith(/'node:|\/node\/|\b(process|Buffer)\./, (folder) => isShared(folder) || folder === 'web')).toEqual(
    [],
  );
  const isPage = (folder) => folder === 'web' || folder === 'i18n';
  expect(filesWith(/\b(document|localStorage|navigator|indexedDB)\./, (folder) => !isPage(folder))).toEqual([]);
});

test('what decides a game has no clock, no chance of its own, and no inexact arithmetic', () => {
  const decidesGames = (folder) => ['engine', 'modes', 'match', 'puzzles'].includes(folder);
  expect(filesWith(/\bMath\.(random|pow|exp|log|sin|cos|sqrt)|\b(Date|performance)\.now/, decidesGames)).toEqual([]);
});

test('the library’s types name no package that its users would not have', () => {
  const files = new Set([manifest.exports['.'].types]);
  const packages = [];
  for (const file of files) {
    for (const target of importsIn(withoutComments(readFileSync(file, 'utf8')))) {
      if (target.startsWith('.')) files.add(join(dirname(file), target.replace(/\.[jt]s$/, '.d.ts')));
      else packages.push(`${file}: ${target}`);
    }
  }
  expect([files.size > 10, packages]).toEqual([true, []]);
});
