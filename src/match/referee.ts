import { type Attack, cancelRows } from '../engine/attack.ts';
import { frameEnd } from '../engine/clock.ts';
import { advance } from '../engine/game.ts';
import { applyEntry, isAttack, type Log } from '../engine/log.ts';
import { cancels } from '../engine/rules.ts';
import { isOver } from '../engine/state.ts';
import { figuresOf, type Player, type Round } from './match.ts';
import { isBattle, lastFrameOf, SURVIVED } from './places.ts';
import { aim } from './targets.ts';

// The referee believes logs and nothing else. It plays each on a board of its own, and knows nothing of where
// they come from, or how late. Whoever drives it carries its deliveries to the seats.

/** An attack for a seat to take in, which it does by writing the attack into its log with the time. */
export interface Delivery {
  readonly to: number;
  readonly attack: Attack;
}

/**
 * Plays the next stretch of one seat's log, and returns the attacks that this sends to others. A log from another
 * device goes through `reportChecked`.
 */
export function report(round: Round, seat: number, { entries, time }: Log): Delivery[] {
  if (round.result) return [];
  const player = round.players[seat];
  const { game } = player;
  const deliveries: Delivery[] = [];
  for (const entry of entries) {
    advance(game, entry.time);
    if (isOver(game)) break;
    routeAttacks(round, seat, deliveries);
    if (isAttack(entry)) {
      player.inFlight.shift();
      player.rowsInFlight.shift();
    }
    player.entries.push(entry);
    applyEntry(game, entry);
  }
  advance(game, time);
  routeAttacks(round, seat, deliveries);
  return deliveries;
}

/** A seat's new attacks first cancel those still on their way to it. What is left goes to an opponent. */
function routeAttacks(round: Round, from: number, deliveries: Delivery[]): void {
  const player = round.players[from];
  const { sent } = player.game.garbage;
  while (player.routed < sent.length) {
    const made = sent[player.routed++];
    const left = cancels(player.game.rules) ? cancelRows(made, player.rowsInFlight, 0) : made;
    const hundredths = left * player.sendPercent + player.carried;
    const rows = Math.floor(hundredths / 100);
    player.carried = hundredths % 100;
    if (rows === 0) continue;
    // A target that has been shown is kept to, unless it is out.
    if (player.target === null || isOver(round.players[player.target].game)) aim(round, from);
    const to = player.target;
    if (to === null) continue;
    const target = round.players[to];
    const attack = { from, rows, seen: target.routed };
    target.inFlight.push(attack);
    target.rowsInFlight.push(rows);
    target.attacker = from;
    deliveries.push({ to, attack });
    if (player.strategy === 'random') player.target = null;
  }
}

/** Whether the round can end as soon as the boards still standing report their clocks. */
export function awaitsClocks({ players }: Round): boolean {
  const standing = players.filter(({ game }) => !isOver(game));
  if (!isBattle(players[0].game)) return standing.length === 0;
  return standing.length < players.length && standing.every(({ team }) => team === standing[0].team);
}

/**
 * Ends the round if the logs so far decide it. A race ends when every board has. A battle goes to the team that lasts
 * longest on its boards' own clocks, so the winner never depends on whose log arrived first.
 */
export function endRoundIfDecided(round: Round): void {
  if (round.result || !awaitsClocks(round)) return;
  const { players } = round;
  const figures = figuresOf(players);
  const leaders = players.filter((_, seat) => figures.places[seat] === 1);
  const isDrawn = players.length === 1 || leaders.some(({ team }) => team !== leaders[0].team);
  const losers = isDrawn ? players : players.filter((player) => !leaders.includes(player));
  const lastFrame = isBattle(players[0].game) ? Math.max(0, ...losers.map(({ game }) => lastFrameOf(game))) : SURVIVED;
  // A board that is behind may yet top out before the others did.
  const hasOutlasted = ({ game }: Player): boolean => (isOver(game) ? lastFrameOf(game) : game.frame) > lastFrame;
  if (leaders.some(({ game }) => !isOver(game)) && !leaders.some(hasOutlasted)) return;
  const time = lastFrame === SURVIVED ? Math.max(0, ...players.map(({ game }) => game.time)) : frameEnd(lastFrame);
  round.result = { winner: isDrawn ? null : leaders[0].team, time, ...figures };
}
