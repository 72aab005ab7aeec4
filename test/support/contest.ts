import { modeNamed } from '../../src/modes/mode.ts';
import { createSetup } from '../../src/modes/setup.ts';
import { askHall } from '../../src/net/hall-calls.ts';
import { randomSecret } from '../../src/records/secret.ts';
import { makeReplay } from '../../src/replay/format.ts';
import { instantGame } from './recorded.ts';

let games = 0;

/** Sends a short game for each name to the contest at this link. Its rules are Modern's. */
export async function enterPlayers(link, names) {
  const [host, id] = link.split('#/contest/');
  const { rules, mode, seed: fixed } = await askHall(host, 'contest', { id });
  for (const name of names) {
    const secret = randomSecret();
    const { seed } = await askHall(host, 'startTry', { id, secret });
    const setup = createSetup(rules, seed, { mode: modeNamed(mode, rules, 0), seedChosen: fixed !== null });
    await askHall(host, 'submit', { secret, name, replay: makeReplay(instantGame(setup, ++games)), contest: id });
  }
}
