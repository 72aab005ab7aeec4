import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';

// The compiler takes any name from a CSS module, so a misspelt or forgotten class would go unnoticed.

const read = (file) => readFileSync(file, 'utf8');
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match.slice(1));

const defined = globSync('src/web/**/*.module.css').flatMap((file) =>
  found(read(file).replace(/\/\*.*?\*\/|:global\(.*?\)|composes:.*?;/gs, ''), /\.([a-z]\w*)/gi).map(
    ([name]) => `${join(file)} ${name}`,
  ),
);

const used = globSync('src/web/**/*.{ts,tsx}').flatMap((file) =>
  found(read(file), /import (\w+) from '(.*\.module\.css)'/g).flatMap(([sheet, path]) =>
    found(read(file), new RegExp(`\\b${sheet}\\.(\\w+)`, 'g')).map(([name]) => `${join(dirname(file), path)} ${name}`),
  ),
);

test('the classes that the code uses are those that the CSS modules define', () => {
  expect(new Set(used)).toEqual(new Set(defined));
});

test('only ui/ has global style sheets', () => {
  expect(globSync('src/web/**/*.css', { ignore: '**/*.module.css' }).sort()).toEqual([
    'src/web/ui/base.css',
    'src/web/ui/page.css',
  ]);
});
