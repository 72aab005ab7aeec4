import { setTimeout as wait } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { activePiece } from '../../src/engine/state.ts';
import { RoomClient } from '../../src/net/room-client.ts';
import type { InputSource } from '../../src/session/source.ts';
import { actionsOf, greedyMove } from '../../test/support/greedy.ts';
import { startProxy } from '../../test/support/proxy.ts';
import { releaseFigures, reportBeside } from '../beside-release.ts';
import { browser, newPageWith } from '../browser.ts';
import { scriptTimeByFrame } from '../frames.ts';
import { percentile, report } from '../report.ts';
import { bytesOf, connect, startHost } from './servers.ts';

export { closeBrowser } from '../browser.ts';

const KEYS_TIMED = 100;
const CROWD_MS = 20_000;

/** Clears lines, and so attacks, at two pieces a second. */
function steadyPlayer(): InputSource {
  let [keys, nextAt] = [[], 500 * Math.random()];
  return {
    failure: null,
    start() {},
    tell() {},
    stop() {},
    due(game, time) {
      if (keys.length === 0 && time >= nextAt && activePiece(game)) {
        const presses = [...actionsOf(greedyMove(game)), 'drop'].flatMap((action) =>
          [true, false].map((down) => ({ action, down })),
        );
        keys = presses.map((key, index) => ({ ...key, time: time + 25 * index }));
        nextAt = time + 500;
      }
      return keys.splice(0, keys.filter((key) => key.time <= time).length);
    },
  };
}

/** A real client, but for leaving the other boards unplayed, so that a hundred of them leave the page its core. */
async function addPlayer(url: string, code: string | object, source: InputSource | null) {
  const client = new RoomClient(source);
  const room = await connect(url, code);
  room.onMessage('*', (type, payload) => type === 'logs' || client.receive(type, payload, performance.now()));
  client.attach({ send: (type, payload) => room.send(type, payload), close: () => room.leave() });
  const timer = setInterval(() => client.run(performance.now()), 16);
  room.onLeave(() => clearInterval(timer));
  return { client, room };
}

async function playWith(url: string, { client, room }): Promise<Page> {
  const page = await newPageWith({ name: 'Page' });
  await page.goto(`${url}#/room/${room.roomId}`);
  await page.getByRole('table', { name: 'Players' }).waitFor();
  await wait(1000);
  client.send('start', null);
  await page.waitForSelector('[data-status=playing]');
  return page;
}

/** From each key's own timestamp to the end of the first frame in which the player's field looks different. */
async function timeKeys(page: Page): Promise<number> {
  const timing = await page.evaluateHandle(() => {
    const times: number[] = [];
    const picture = (): string => document.querySelector<HTMLCanvasElement>('[data-part=field] canvas').toDataURL();
    const afterFrame = () =>
      new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = resolve;
        requestAnimationFrame(() => port2.postMessage(null));
      });
    let before = picture();
    async function watch({ timeStamp }: KeyboardEvent): Promise<void> {
      for (;;) {
        await afterFrame();
        const [at, now] = [performance.now(), picture()];
        if (now === before) continue;
        times.push(at - timeStamp);
        return;
      }
    }
    addEventListener('keydown', watch, { capture: true });
    function look(): void {
      before = picture();
    }
    return { times, look };
  });
  for (let key = 0; key < KEYS_TIMED; key++) {
    await timing.evaluate(({ look }) => look());
    // Playwright's own calls fall into step with the frames, and a player's keys do not.
    await wait(17 * Math.random());
    await page.keyboard.press(key % 2 ? 'ArrowLeft' : 'ArrowRight', { delay: 30 });
    await wait(60);
  }
  return percentile(await timing.evaluate(({ times }) => times), 50);
}

async function timeKeysNearAndFar(url: string): Promise<void> {
  const alone = await newPageWith({});
  await alone.goto(`${url}?rules=modern&mode=ultra`);
  await alone.waitForSelector('[data-status=playing]');
  const solo = await timeKeys(alone);
  await alone.close();

  const proxy = await startProxy(new URL(url).port, 150);
  const owner = await addPlayer(url, {}, null);
  const page = await playWith(proxy.url, owner);
  const far = await timeKeys(page);
  await page.close();
  owner.client.leave();
  proxy.stop();
  report('Key to picture in a solo game, median', solo, 'ms');
  report('  in a room at a round trip of 300 ms', far, 'ms');
  report('  the difference', (far - solo) / (1000 / 60), 'frames', { atMost: 0.25 });
}

async function playInCrowd(url: string): Promise<void> {
  const release = releaseFigures('network:page', ['bench/network/page.ts', /await measureKeys.*/]);
  const players = [await addPlayer(url, {}, steadyPlayer())];
  while (players.length < 99) players.push(await addPlayer(url, players[0].room.roomId, steadyPlayer()));
  const page = await playWith(url, players[0]);
  await wait(5000);
  const before = { bytes: bytesOf(players[1].room), at: performance.now() };
  let kbASecond = 0;
  const { elapsed, running } = await scriptTimeByFrame(browser, page, async () => {
    for (let piece = 0; performance.now() - before.at < CROWD_MS; piece++) {
      const side = piece % 2 ? 'ArrowLeft' : 'ArrowRight';
      // It plays blind, so it drops seldom enough to stay in the round.
      const keys = ['ArrowUp', side, side, side, side, ...(piece % 7 === 0 ? ['Space'] : [])];
      for (const key of keys) await page.keyboard.press(key, { delay: 60 });
    }
    kbASecond = (bytesOf(players[1].room) - before.bytes) / (performance.now() - before.at);
  });
  const games = players.map(({ client }) => client.round.game);
  await page.close();
  for (const { client } of players) client.leave();
  report('Script time a frame in a room of 100, 99th percentile', percentile(elapsed, 99), 'ms', { atMost: 2.5 });
  reportBeside(percentile(elapsed, 99), release('Script time'), 'ms');
  report("  the thread's own processor time", percentile(running, 99), 'ms', { atMost: 2.5 });
  reportBeside(percentile(running, 99), release('without waits'), 'ms');
  report(`  median of its ${elapsed.length} frames`, percentile(elapsed, 50), 'ms');
  report('  others still standing at the end', games.filter(({ phase }) => phase.kind !== 'over').length);
  report(
    '  rows of attack among them',
    games.reduce((sum, { stats }) => sum + stats.attack, 0),
  );
  report('Traffic a player in that room, both ways', kbASecond, 'kB/s', { atMost: 30 });
}

async function withHost(work: (url: string) => Promise<void>): Promise<void> {
  const host = await startHost();
  await work(host.url).finally(host.stop);
}

export const measureKeys = (): Promise<void> => withHost(timeKeysNearAndFar);
export const measureCrowd = (): Promise<void> => withHost(playInCrowd);
