import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { replayOfPlayed } from '../../src/net/played.ts';
import { makeRulesLink, parseRulesLink } from '../../src/records/links/rules.ts';
import { parseReplay } from '../../src/replay/format.ts';
import { verify } from '../../src/replay/replay.ts';
import { runAtOnce } from '../../src/replay/steps.ts';
import { example } from '../support/examples.ts';
import { Network } from '../support/network.ts';

// Its rules have new letters, weights, terms, levels by score, a starting board and a fading stack.
const sample = () => parseReplay(JSON.parse(readFileSync('test/samples/replay-v2-pieces.json', 'utf8')));

test('a stored game of other pieces still plays to its result', () => {
  expect(verify(sample())).toEqual([]);
  expect(sample().result).toMatchObject({ pieces: 40 });
});

test('a link carries other pieces and parts whole', async () => {
  for (const rules of [sample().setup.rules, example('pentominoes')]) {
    expect(await parseRulesLink((await makeRulesLink(rules)).split('/').at(-1))).toEqual(rules);
  }
});

test('a room plays them to the end, and its replay verifies', () => {
  const network = new Network({ firstTo: 1, rules: sample().setup.rules });
  const peers = ['a', 'b'].map((name) => network.join(name));
  network.run(1500);
  for (const { client } of peers) client.send('ready', true);
  network.run(2500);
  peers[0].tap('left', 'drop', 'hold', 'drop');
  network.run(6000);
  for (let round = 0; round < 4; round++) {
    peers[1].tap(...Array(15).fill('drop'));
    network.run(1000);
  }
  const replay = runAtOnce(replayOfPlayed(peers[0].played.at(-1)));
  expect(replay.result.winner).toBe(0);
  expect(verify(replay)).toEqual([]);
});
