import type { Command } from 'commander';
import { within } from '../i18n/problem.ts';
import { usageProblem } from '../i18n/problems/usage.ts';
import type { BattlePreset } from '../modes/versus.ts';
import { findHost } from '../net/api.ts';
import { parseCode } from '../net/code.ts';
import type { JoinRequest } from '../net/messages.ts';
import { DEFAULT_OPTIONS } from '../net/options.ts';
import { parseEntrant } from '../node/hosted/entrant.ts';
import type { ConfineOptions } from './admit-bots.ts';
import { parseHostAddress } from './host-address.ts';
import { playAsBot } from './join-bot.ts';
import { cliLanguage } from './output.ts';
import { checkWritable } from './writable.ts';

/** How long a goodbye may take to reach the host. A dead link would keep the process for half a minute. */
const GOODBYE_MS = 1000;

export interface JoinFlags extends ConfineOptions {
  readonly name?: string;
  readonly watch?: boolean;
  readonly quick?: boolean;
  readonly firstTo?: number;
  readonly battle?: BattlePreset;
  readonly bot?: string;
  readonly think: number;
  readonly startAt?: number;
  readonly replay?: string;
  readonly json?: boolean;
}

export interface Destination {
  readonly host: string;
  /** Where other devices reach the host. */
  readonly sharedHost: string;
  readonly room: JoinRequest['room'];
}

export async function join(
  address: string,
  code: string | undefined,
  flags: JoinFlags,
  command: Command,
): Promise<void> {
  const {
    bot,
    startAt,
    replay,
    json,
    firstTo = DEFAULT_OPTIONS.firstTo,
    battle: preset = DEFAULT_OPTIONS.preset,
  } = flags;
  for (const [flag, value] of Object.entries({ '--start-at': startAt, '--replay': replay, '--json': json })) {
    if (bot === undefined && value !== undefined) throw usageProblem.needsOption(flag, '--bot');
  }
  const entrant = bot === undefined ? null : within('--bot', () => parseEntrant(bot));
  if (replay !== undefined) checkWritable(replay);
  const { host, code: linked } = parseHostAddress(address);
  const typed = code ?? linked;
  if (flags.quick && typed !== null) throw usageProblem.conflictingOptions('--quick', typed);
  const unnamed: Destination['room'] = flags.quick
    ? { kind: 'quick' }
    : { kind: 'new', options: { ...DEFAULT_OPTIONS, firstTo, preset } };
  const room: Destination['room'] = typed === null ? unnamed : { kind: 'code', code: parseCode(typed) };
  const info = await findHost(host);
  const isLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(host).hostname);
  const destination = { host, sharedHost: (isLoopback && info.address) || host, room };

  // Colyseus warns of a failed socket here, and cannot be told not to. We say it in our own words.
  console.warn = () => {};
  try {
    if (entrant) await playAsBot(destination, entrant, flags, cliLanguage(command));
    else await (await import('./join-terminal.ts')).playInTerminal(destination, flags, command);
  } finally {
    setTimeout(() => process.exit(), GOODBYE_MS).unref();
  }
}
