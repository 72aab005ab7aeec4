import { askHall } from '../../net/hall-calls.ts';
import { HOST } from '../net/host.ts';
import { deviceSecret } from '../net/identity.ts';

export async function dealSeed(contest: string): Promise<number> {
  return (await askHall(HOST, 'startTry', { id: contest, secret: deviceSecret() })).seed;
}
