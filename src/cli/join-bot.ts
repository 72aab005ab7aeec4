import { constants } from 'node:os';
import { BOT_HANDLING } from '../bot/self-play.ts';
import { gameWords } from '../i18n/game.ts';
import type { Language } from '../i18n/language.ts';
import { describeError } from '../i18n/problem.ts';
import { roomWords } from '../i18n/room.ts';
import { versusWords } from '../i18n/versus.ts';
import { roomLink } from '../net/api.ts';
import { enterRoom } from '../net/connection.ts';
import { type FinishedMatch, playOneMatch } from '../net/one-match.ts';
import { replayOfPlayed } from '../net/played.ts';
import { RoomClient } from '../net/room-client.ts';
import { contenderSource, type Entrant, levelOf, seatName } from '../node/hosted/entrant.ts';
import { botSecret } from '../node/identity.ts';
import { writeWhole } from '../node/write-whole.ts';
import { seatNames, winnerText } from '../present/match-figures.ts';
import { memberName } from '../present/room.ts';
import { cleanName } from '../records/name.ts';
import { randomSecret } from '../records/secret.ts';
import { replayText } from '../replay/format.ts';
import { runAtOnce } from '../replay/steps.ts';
import { admitBot, exitOn } from './admit-bots.ts';
import { showPrinted } from './bot-output.ts';
import type { Destination, JoinFlags } from './join.ts';
import { print, printable, printError } from './output.ts';

const MOST_LINES_SHOWN = 1000;

/** A bot takes a seat for one match, with no screen. */
export async function playAsBot(
  to: Destination,
  entrant: Entrant,
  flags: JoinFlags,
  language: Language,
): Promise<void> {
  const { host, sharedHost, room } = to;
  const contender = await admitBot(entrant, flags, language);
  exitOn('SIGHUP');
  const report = (problem: unknown): void => printError(describeError(problem, language));
  const bot = levelOf(entrant);
  const name = memberName({ name: cleanName(flags.name ?? seatName(entrant)), bot }, language);
  const source = contenderSource(contender, flags.think, showPrinted(MOST_LINES_SHOWN, printError, language));
  const client = new RoomClient(source);
  const stopListening = client.listen({
    change() {
      const { status, code } = client;
      if (status !== 'in') return;
      stopListening();
      const sentence = `${roomWords[language].named(code)} · ${roomLink(sharedHost, code)}`;
      print(flags.json ? JSON.stringify({ room: code }) : printable(sentence));
    },
  });
  // Leaving frees the seat at once, where a dropped link would keep the others waiting.
  const interruption = new Promise<null>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM'] as const) {
      process.once(signal, () => {
        process.exitCode = 128 + constants.signals[signal];
        resolve(null);
      });
    }
  });
  const playing = playOneMatch(client, flags.startAt ?? (room.kind === 'new' ? 2 : null));
  void enterRoom(client, host, {
    secret: botSecret(name, report),
    pass: randomSecret(),
    name,
    handling: BOT_HANDLING,
    bot,
    watch: false,
    room,
  });
  const match = await Promise.race([playing, interruption]).finally(() => client.leave());
  if (!match) return;
  if (source.failure) report(source.failure);
  try {
    // In the host's order of seats, so that every player writes the same file.
    if (flags.replay) writeWhole(flags.replay, replayText(runAtOnce(replayOfPlayed({ ...match, seat: 0 }))));
  } finally {
    const lines = flags.json ? [JSON.stringify(summaryOf(match, language))] : reportOf(match, language).map(printable);
    print(lines.join('\n'));
  }
}

interface Summary {
  readonly winner: string | null;
  readonly players: readonly { name: string; place: number; pieces: number; attack: number }[];
}

/** A winning team goes by its first player. */
function summaryOf({ setup, standings, winner }: FinishedMatch, language: Language): Summary {
  const names = seatNames(setup, versusWords[language], true);
  const players = standings.map(({ seat, place, pieces, attack }) => ({ name: names[seat], place, pieces, attack }));
  return { winner: winner === null ? null : players[0].name, players };
}

function reportOf(match: FinishedMatch, language: Language): string[] {
  const { setup, winner } = match;
  const { figures } = gameWords[language];
  return [
    winner === null ? roomWords[language].stopped : winnerText(setup, winner, versusWords[language], null),
    ...summaryOf(match, language).players.map(
      ({ name, place, pieces, attack }) =>
        `${place}. ${name} · ${figures.pieces} ${pieces} · ${figures.attack} ${attack}`,
    ),
  ];
}
