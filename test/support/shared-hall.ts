import { askHall } from '../../src/net/hall-calls.ts';
import { randomSecret } from '../../src/records/secret.ts';
import { makeReplay } from '../../src/replay/format.ts';
import { shortGame } from './recorded.ts';

/** Lists a new player on a real host, with this game. */
export function listPlayer(url, name, replay) {
  return askHall(url, 'submit', { secret: randomSecret(), name, replay: makeReplay(replay) });
}

/** Short marathons, the best first. */
export function gamesByScore(count) {
  return Array.from({ length: count }, (_, seed) => shortGame(seed)).sort((a, b) => b.result.score - a.result.score);
}

/** The names in the first table of a host, by place. */
export async function listedNames(url) {
  const [first] = await askHall(url, 'tables', { rows: 10 });
  return first?.rows.map(({ name }) => name) ?? [];
}
