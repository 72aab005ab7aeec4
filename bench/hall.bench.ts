import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { sql } from 'kysely';
import { askHall } from '../src/net/hall-calls.ts';
import { createRecord } from '../src/records/entry.ts';
import { hashSecret, randomSecret } from '../src/records/secret.ts';
import { makeReplay } from '../src/replay/format.ts';
import { changing, usingHall } from '../src/server/hall/database.ts';
import { allTime, LARGEST_SPAN } from '../src/server/hall/ranking.ts';
import { HallService } from '../src/server/hall/service.ts';
import { sprintSetup, tidyGame } from '../test/support/recorded.ts';
import { releaseFigures, reportBeside } from './beside-release.ts';
import { playOnHost } from './network/load.ts';
import { startHost } from './network/servers.ts';
import { runParts } from './parts.ts';
import { percentile, report } from './report.ts';

const ASKS = 301;
const SPRINTS = 60;

const { table, date, result, splits } = createRecord(tidyGame(sprintSetup(1)), '', Date.now()).entry;

/**
 * The worst case: every game is its player's best, in one table, and every span is as small as halving makes it.
 * Player n is in place n. The rows are written in bulk, with no replays, since sending them would take hours.
 */
async function fill(path: string, games: number, callers: readonly { secret: string; place: number }[]): Promise<void> {
  const [before, after] = JSON.stringify({ date, table, rankValues: ['n'], result, splits }).split('"n"');
  const data = sql`${before} || n || ${after}`;
  const ranking = allTime(table);
  const span = LARGEST_SPAN / 2;
  const numbers = sql`with recursive numbers(n) as (select 1 union all select n + 1 from numbers where n < ${games})`;
  // Ids are scattered, as real ones are.
  const id = sql`printf('%016x', n * 2654435761 % 4294967296)`;
  const key = sql`printf('8%015x%032x', n, 0)`;
  await usingHall(path, (db) =>
    changing(db, async (change) => {
      await sql`pragma cache_size = -500000`.execute(change);
      await sql`${numbers} insert into players select ${id}, 'Player ' || n, 25, 8, 0 from numbers`.execute(change);
      await sql`${numbers} insert into games select ${id}, ${id}, ${ranking}, null, ${key}, ${data} from numbers`.execute(
        change,
      );
      await sql`${numbers} insert into bests select ${ranking}, ${key}, ${id}, ${id} from numbers`.execute(change);
      await sql`${numbers} insert into devices select ${id}, '', ${id} from numbers`.execute(change);
      await sql`${numbers} insert into spans select ${ranking}, ${key}, min(${span}, ${games} - n + 1) from numbers
        where n % ${span} = 1`.execute(change);
      for (const { secret, place } of callers) {
        const player = ((place * 2654435761) % 2 ** 32).toString(16).padStart(16, '0');
        await change
          .insertInto('devices')
          .values({ device: hashSecret(secret), name_key: '', player })
          .execute();
      }
    }),
  );
}

/** The median milliseconds for a top ten with "my place" and its neighbours, for players from top to bottom. */
async function timeStandings(games: number): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), 'fangkuai-bench-'));
  const callers = Array.from({ length: ASKS }, () => ({
    secret: randomSecret(),
    place: 3 + Math.floor(Math.random() * (games - 2)),
  }));
  await fill(join(folder, 'host.db'), games, callers);
  const service = new HallService(join(folder, 'host.db'));
  const times: number[] = [];
  for (const { secret, place } of callers) {
    const request = { ranking: { table, period: 'all' }, rows: 10, caller: { secret, name: '' } };
    const start = performance.now();
    const { json } = await service.answer('standings', Buffer.from(JSON.stringify(request)), date, '');
    times.push(performance.now() - start);
    if (json.players !== games || json.around[2].place !== place) throw new Error(`Place ${place} is wrong.`);
  }
  await service.close();
  rmSync(folder, { recursive: true });
  return percentile(times, 50);
}

async function measureStandings(): Promise<void> {
  // The first only warms the compiler.
  await timeStandings(10_000);
  const [few, many] = [await timeStandings(10_000), await timeStandings(1_000_000)];
  report('A top ten and "my place" among 10,000 games', few, 'ms');
  report('  among 1,000,000', many, 'ms');
  report('  the ratio', many / few, 'times', { atMost: 3 });
}

async function measureSprints(): Promise<void> {
  const release = releaseFigures('hall', ['bench/hall.bench.ts', /await timeStandings\(10_000\);.*?atMost: 3 \}\);/s]);
  const sprints = Array.from({ length: 2 * SPRINTS }, (_, seed) => tidyGame(sprintSetup(seed)))
    .filter((replay) => replay.result.ending === 'finished')
    .slice(0, SPRINTS)
    .map((replay) => JSON.stringify({ secret: randomSecret(), name: 'Lin', replay: makeReplay(replay) }));
  const sender = new Worker('./bench/network/sender.js', { workerData: sprints });
  let rankedMs = 0;

  async function sendSprints(url: string): Promise<void> {
    const start = performance.now();
    sender.postMessage(`${url}api/hall/submit`);
    const [answers] = await once(sender, 'message');
    const ranked = answers.filter(({ best }) => best).length;
    rankedMs = performance.now() - start;
    if (ranked !== SPRINTS) throw new Error(`Only ${ranked} were ranked.`);
  }

  const idle = await startHost();
  await askHall(idle.url, 'tables', { rows: 0 });
  await sendSprints(idle.url);
  await idle.stop();
  report(`${SPRINTS} sprints sent at once are all ranked in`, rankedMs, 'ms', { atMost: 2000 });
  const { delay } = await playOnHost(sendSprints);
  report('  while 1,000 play in rooms', rankedMs, 'ms', { atMost: 2000 });
  report('  their input to opponent meanwhile, 99th percentile', delay, 'ms', { atMost: 50 });
  reportBeside(delay, release('their input'), 'ms');
  await sender.terminate();
}

await runParts({ standings: measureStandings, sprints: measureSprints });
