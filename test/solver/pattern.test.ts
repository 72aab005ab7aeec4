import { expect, test } from 'vitest';
import { countQueues, parsePattern, queuesOf, shortenPattern } from '../../src/search/perfect-clear/pattern.ts';

const queues = (text) => [...queuesOf(parsePattern(text))].map((queue) => queue.join(''));

test('a pattern stands for its queues, in order', () => {
  expect(queues('TIO')).toEqual(['TIO']);
  expect(queues('I,[SZL]p2')).toEqual(['ISZ', 'ISL', 'IZS', 'IZL', 'ILS', 'ILZ']);
  expect(queues('[SZ],[SZ]')).toEqual(['SS', 'SZ', 'ZS', 'ZZ']);
});

test.each([
  ['*', 7],
  ['*p4', 840],
  ['I,*p4', 840],
  ['*p7', 5040],
  ['*,[TO]p2,*p2', 588],
])('%s is %i different queues', (text, total) => {
  expect(countQueues(parsePattern(text))).toBe(total);
  expect(new Set(queues(text)).size).toBe(total);
});

test.each([' t , [sz]P2 , * ', 'T[SZ]p2*', 'Ｔ，［ＳＺ］p２，＊', '\ufeffT,[SZ]p2,*,\r\n'])(
  '%j reads as typed',
  (text) => {
    expect(parsePattern(text)).toEqual(parsePattern('T,[SZ]p2,*'));
  },
);

test('shortening can cut through a part', () => {
  expect(shortenPattern(parsePattern('T,*p4,I'), 3)).toEqual(parsePattern('T,*p2'));
});

test.each([
  ['', /empty/],
  ['TIX', /at "X"/],
  ['[SZ', /at "\[SZ"/],
  ['[]', /at "\[\]"/],
  ['Tp2', /at "p2"/],
  ['*p8', /from 1 to 7/],
  ['[SZ]p0', /from 1 to 2/],
  ['[SS]', /twice/],
  ['*p7,*p7', /limit is 1,000,000/],
  ['T'.repeat(100_000), /limit is 100 pieces/],
])('bad pattern %# says why', (text, message) => {
  expect(() => parsePattern(text)).toThrow(message);
});
