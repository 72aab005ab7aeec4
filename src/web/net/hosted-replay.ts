import { parseJson } from '../../data/validate.ts';
import { askHall } from '../../net/hall-calls.ts';
import { parseReplay } from '../../replay/format.ts';
import type { Replay } from '../../replay/replay.ts';
import { findOwnHost, HOST } from './host.ts';
import { deviceSecret } from './identity.ts';

export async function hostedReplay(id: string): Promise<Replay> {
  await findOwnHost();
  return parseReplay(parseJson(await askHall(HOST, 'replay', { id, secret: deviceSecret() })));
}
