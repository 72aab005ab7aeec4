import { expect, test } from 'vitest';
import { usageWords } from '../../src/cli/words/usage.ts';
import { LANGUAGES, pickLanguage } from '../../src/i18n/language.ts';
import { fangkuai } from '../support/command.ts';

/** A command and all those under it, as `--help` lists them. */
function commandsFrom(path) {
  const [, list = ''] = fangkuai([...path, '--help']).stdout.split(/^Commands:\n/m);
  const names = list.split('\n\n')[0].match(/(?<=^ {2})(?!help)[a-z-]+/gm) ?? [];
  return [path, ...names.flatMap((name) => commandsFrom([...path, name]))];
}

const COMMANDS = commandsFrom([]);

test('the list of commands reaches those under another', () => {
  expect(COMMANDS).toContainEqual(['scores', 'import']);
});

test.each(LANGUAGES)('every command has help in %s', (language) => {
  const { headings, help } = usageWords[language];
  for (const path of COMMANDS) {
    const { stdout, status } = fangkuai([...path, '--help', '--lang', language]);
    expect(status).toBe(0);
    for (const text of [headings['Usage:'], headings['Options:'], help]) expect(stdout).toContain(text);
    expect(stdout).not.toContain('undefined');
    if (language !== 'zh') continue;
    const prose = stdout.replace(/^ +(fangkuai|echo) .*|--first-to|Tetris Bot Protocol/gm, '');
    expect(prose).not.toMatch(/\b(the|of|to|default)\b|[<[][a-z]+[>\]]/);
  }
});

test.each([
  [['--lang', 'zh', 'bot', '-h'], 'C'],
  [['bot', '--lang=ZH', '-h'], 'C'],
  [['help', 'bot', '--lang', 'zh'], 'C'],
  [['bot', '-h'], 'zh_CN.UTF-8'],
])('%j is answered in Chinese in the locale %s', (args, LC_ALL) => {
  expect(fangkuai(args, { env: { LC_ALL } }).stdout).toMatch(/^用法： fangkuai bot/);
});

test('--lang outranks the locale', () => {
  expect(fangkuai(['-h', '--lang', 'en'], { env: { LC_ALL: 'zh_CN.UTF-8' } }).stdout).toMatch(/^Usage:/);
});

test.each([
  ['bot --jsn', 'unknown option "--jsn"; did you mean "--json"?', '没有 "--jsn" 这个选项，是想写 "--json" 吗？'],
  ["bot --it's", `unknown option "--it's"`, `没有 "--it's" 这个选项`],
  ['verify', 'missing required argument "file"', '缺少必需的参数 "file"'],
  ['bot --seed', 'option "--seed" needs a value', '选项 "--seed" 后面需要一个值'],
  ['bot --think 5 --nodes 5', '"--nodes" cannot be used with "--think"', '"--nodes" 不能与 "--think" 同时使用'],
  ['verify a b c', 'expected at most 1, found 3', '最多 1 个，实际有 3 个'],
  ['--lang tlh', 'unknown language "tlh"; choose from en, zh', '不支持语言 "tlh"，可选：en、zh'],
])('"%s" is refused in one line of the locale’s language', (line, english, chinese) => {
  for (const [LC_ALL, text] of [
    ['C', english],
    ['zh_CN.UTF-8', chinese],
  ]) {
    const { stderr, status } = fangkuai(line.split(' '), { env: { LC_ALL } });
    expect([status, stderr.trim().split('\n')]).toEqual([2, [expect.stringContaining(text)]]);
  }
});

test('a locale is matched by its language, and an unknown one is passed over', () => {
  expect([['zh-Hans-CN'], ['tlh', 'ZH_tw.Big5'], ['constructor'], []].map(pickLanguage)).toEqual([
    'zh',
    'zh',
    'en',
    'en',
  ]);
});
