import type { Attack } from '../engine/attack.ts';
import { isAttack, type Log } from '../engine/log.ts';
import { matchProblem } from '../i18n/problems/match.ts';
import type { Player, Round } from './match.ts';
import { type Delivery, report } from './referee.ts';

/** `report`, for a log that may be false. */
export function reportChecked(round: Round, seat: number, log: Log): Delivery[] {
  if (!round.result) checkLog(round.players[seat], log.entries);
  return report(round, seat, log);
}

/** Refuses a stretch whole if it goes back in time, or takes in anything but the attacks passed to it, in order. */
function checkLog({ game, inFlight }: Player, entries: Log['entries']): void {
  let { time } = game;
  let taken = 0;
  for (const entry of entries) {
    if (entry.time < time) throw matchProblem.backInTime(entry.time, time);
    time = entry.time;
    if (!isAttack(entry)) continue;
    const passed: Attack | undefined = inFlight[taken++];
    const isPassed = passed?.from === entry.from && passed.rows === entry.rows && passed.seen === entry.seen;
    if (!isPassed) throw matchProblem.unknownAttack(entry.time);
  }
}
