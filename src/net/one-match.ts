import { netProblem } from '../i18n/problems/net.ts';
import type { ServerMessages } from './messages.ts';
import type { PlayedMatch, RoomClient } from './room-client.ts';

export type FinishedMatch = PlayedMatch & ServerMessages['matchOver'];

/**
 * Does in the lobby what a person would, for a client that is to play one match. As the room's owner it
 * starts when `startAt` seats are taken. Otherwise, or with `null`, it is ready. It rejects with what cut it short.
 */
export function playOneMatch(client: RoomClient, startAt: number | null): Promise<FinishedMatch> {
  return new Promise((resolve, reject) => {
    const stopListening = client.listen({
      change() {
        if (client.status === 'in') seekMatch(client, startAt);
        else if (client.status === 'out') reject(client.problem);
      },
      played(match) {
        stopListening();
        const { outcome, isClosing, problem } = client;
        if (!outcome) reject(problem ?? netProblem.lostLink());
        else if (isClosing && outcome.winner === null) reject(netProblem.stopped());
        else resolve({ ...match, ...outcome });
      },
    });
  });
}

function seekMatch(client: RoomClient, startAt: number | null): void {
  const { me, members, options } = client;
  if (!me || client.isPlaying) return;
  const players = members.filter(({ isWatching }) => !isWatching);
  if (me.isWatching) {
    if (players.length < options.seats) client.send('watch', false);
    else client.leave(netProblem.full());
  } else if (client.isOwner && startAt !== null) {
    // The host starts by itself when all are ready.
    if (me.isReady) client.send('ready', false);
    if (players.filter(({ isAway }) => !isAway).length >= startAt) client.send('start', null);
  } else if (!me.isReady) client.send('ready', true);
}
