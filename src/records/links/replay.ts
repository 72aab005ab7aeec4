import * as v from 'valibot';
import { decodeText } from '../../data/text.ts';
import { parseJson } from '../../data/validate.ts';
import type { InputError } from '../../i18n/problem.ts';
import { gameLinkProblem } from '../../i18n/problems/game-link.ts';
import { replayProblem } from '../../i18n/problems/replay.ts';
import { REPLAY_LIMITS } from '../../replay/limits.ts';
import { packReplay, unpackReplay } from '../../replay/packed.ts';
import type { Replay } from '../../replay/replay.ts';
import { cleanName } from '../name.ts';
import { makeLinkText, parseLinkText } from './text.ts';

// A replay in a link: its header on one line, then its inputs. A race's link has a line on its sender before them.

type Bytes = Uint8Array<ArrayBuffer>;

const NEWLINE = 10;

/** A race's link is made to be sent in a chat. This holds about three hours of fast play. */
const RACE_LINK_MB = 0.5;

export interface Challenge {
  /** The sender's, which may be empty. */
  readonly name: string;
  readonly replay: Replay;
}

function partsOf(replay: Replay): BlobPart[] {
  const { header, inputs } = packReplay(replay);
  return [header, '\n', inputs];
}

function splitLine(bytes: Bytes, damaged: () => InputError): [line: string, rest: Bytes] {
  const cut = bytes.indexOf(NEWLINE);
  if (cut < 0) throw damaged();
  return [decodeText(bytes.subarray(0, cut)), bytes.subarray(cut + 1)];
}

function replayIn(bytes: Bytes, damaged: () => InputError): Replay {
  const [header, inputs] = splitLine(bytes, damaged);
  return unpackReplay({ header, inputs });
}

export function makeLink(replay: Replay): Promise<string> {
  return makeLinkText(partsOf(replay));
}

export async function parseLink(text: string): Promise<Replay> {
  const damaged = replayProblem.damagedLink;
  return replayIn(await parseLinkText(text, REPLAY_LIMITS.megabytes, damaged), damaged);
}

export async function makeRaceLink({ name, replay }: Challenge): Promise<string> {
  const data = new Blob([JSON.stringify({ name }), '\n', ...partsOf(replay)]);
  const text = await makeLinkText([data]);
  if (Math.max(data.size, text.length) > RACE_LINK_MB * 1_000_000) throw gameLinkProblem.tooLongToRace();
  return text;
}

export async function parseRaceLink(text: string): Promise<Challenge> {
  const damaged = gameLinkProblem.damagedRaceLink;
  const [line, rest] = splitLine(await parseLinkText(text, RACE_LINK_MB, damaged), damaged);
  const sender = parseJson(line);
  if (!v.is(v.object({ name: v.string() }), sender)) throw damaged();
  return { name: cleanName(sender.name), replay: replayIn(rest, damaged) };
}
