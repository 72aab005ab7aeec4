import { expect, test, vi } from 'vitest';
import { createSetup, startGame } from '../../src/modes/setup.ts';
import { OwnBoard } from '../../src/net/own-board.ts';
import { modern } from '../../src/rules/sets/modern.ts';
import { Network } from '../support/network.ts';

function pair() {
  const network = new Network({ firstTo: 1 });
  const [mei, tom] = ['Mei', 'Tom'].map((name) => network.join(name, { delay: 20 }));
  network.run(1500);
  network.start();
  const send = vi.spyOn(mei.client, 'send');
  const logs = () => send.mock.calls.filter(([type]) => type === 'log').map(([, [, text]]) => text);
  return { network, mei, tom, logs };
}

test('a board that stands still sends only its clock and its falls, and nobody takes the link for silent', () => {
  const { network, tom, logs } = pair();
  for (let step = 0; step < 100; step++) {
    network.run(100);
    expect(tom.client.isSilent).toBe(false);
  }
  expect(logs().length).toBeGreaterThan(15);
  expect(logs().length).toBeLessThan(35);
});

test('a press goes at once, and its release waits for the next message', () => {
  const { mei, logs } = pair();
  mei.tap('left', 'right');
  expect(logs().map((text) => text.replace(/\d/g, ''))).toEqual(['L', 'lR']);
});

test('a log that takes two messages goes whole, though the second has only a release', () => {
  const own = new OwnBoard(startGame(createSetup(modern, 1)), { entries: [], time: 0 }, 0);
  own.live.record({ time: 1, action: 'cw', down: true });
  for (let at = 0; at < 198; at++) own.live.record({ time: 1, action: 'flip', down: at % 2 === 0 });
  own.live.record({ time: 1, action: 'down', down: true });
  own.live.record({ time: 300, action: 'down', down: false });
  own.takeMessage();
  expect([own.takeMessage()?.[1], own.takeMessage()]).toEqual([expect.stringMatching(/^299[a-z]$/), null]);
});

test('the opponent sees a press after a still spell as soon as any other', () => {
  const { network, mei, tom } = pair();
  const watch = (ms) => {
    for (const end = network.now + ms; network.now < end; network.step()) tom.client.round.tick(tom.now, 0);
    return tom.client.round.games[0].pieces;
  };
  for (let pieces = 1; pieces <= 5; pieces++) {
    watch(900 + 70 * pieces);
    mei.tap('drop');
    expect(watch(220)).toBe(pieces);
  }
});

test('round trips are sent again only when one has changed', () => {
  const { network, mei, tom } = pair();
  const count = () => tom.heard.filter((type) => type === 'delays').length;
  const before = count();
  network.run(6000);
  expect(count()).toBe(before);
  mei.delay = 100;
  network.run(6000);
  expect(tom.client.delays.get(mei.client.you)).toBeGreaterThan(190);
});
