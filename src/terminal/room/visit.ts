import { hallWords, terminalWords } from '../../i18n/words.ts';
import type { Strategy } from '../../match/targets.ts';
import { roomLink } from '../../net/api.ts';
import { randomSecret } from '../../net/code.ts';
import { enterRoom } from '../../net/connection.ts';
import type { JoinRequest } from '../../net/messages.ts';
import { replayOfPlayed } from '../../net/played.ts';
import { type PlayedMatch, RoomClient } from '../../net/room-client.ts';
import { playerSecret } from '../../node/identity.ts';
import { phraseText } from '../../present/room.ts';
import { createRecord } from '../../records/entry.ts';
import { cleanName } from '../../records/name.ts';
import { playingThrough } from '../../replay/replay.ts';
import { runWithoutBlocking } from '../../replay/steps.ts';
import type { App } from '../app.ts';
import { storedGames } from '../stored-games.ts';

const SAID_MS = 6000;

interface Plan extends Pick<JoinRequest, 'room' | 'watch'> {
  readonly host: string;
  /** Where other devices reach the host. */
  readonly sharedHost: string;
  readonly name?: string;
}

/** The player's stay in a room. */
export class Visit {
  /** Each try at getting in has a new one. */
  client = new RoomClient();
  name: string;
  /** The latest phrase or refusal, while it is news. */
  said = '';
  strategy: Strategy = 'random';
  readonly #app: App;
  readonly #plan: Plan;
  readonly #keys: Pick<JoinRequest, 'secret' | 'pass'>;
  #silence: NodeJS.Timeout | undefined;

  constructor(app: App, plan: Plan) {
    this.#app = app;
    this.#plan = plan;
    this.#keys = { secret: playerSecret(app.report), pass: randomSecret() };
    this.name = cleanName(plan.name ?? '') || app.settings.name || app.say(hallWords).anonymous;
  }

  get link(): string {
    return roomLink(this.#plan.sharedHost, this.client.code);
  }

  /** Goes into the room, or back into it. */
  enter(onChange: () => void): void {
    const app = this.#app;
    const { host, room, watch } = this.#plan;
    const { code, me } = this.client;
    this.client = new RoomClient();
    this.client.listen({
      change: onChange,
      said: (member, phrase) => this.#hear(phraseText(member, phrase, app.language)),
      declined: (problem) => this.#hear(problem.describe(app.language)),
      played: (match) => app.trySaving(() => this.#keep(match)),
    });
    void enterRoom(this.client, host, {
      ...this.#keys,
      name: this.name,
      handling: app.settings.handling,
      bot: null,
      watch: me?.isWatching ?? watch,
      room: code ? { kind: 'code', code } : room,
    });
  }

  rename(typed: string): void {
    const name = cleanName(typed);
    if (!name) return;
    this.name = name;
    this.#app.changeSettings({ name });
    this.client.send('profile', { name, handling: this.#app.settings.handling });
  }

  #hear(text: string): void {
    this.said = text;
    clearTimeout(this.#silence);
    if (text) this.#silence = setTimeout(() => this.#hear(''), SAID_MS).unref();
    this.#app.refresh();
  }

  async #keep(played: PlayedMatch): Promise<void> {
    const app = this.#app;
    const replay = await runWithoutBlocking(replayOfPlayed(played));
    if (!replay.result.rounds?.length && replay.result.pieces === 0) return;
    const match = await runWithoutBlocking(playingThrough(replay));
    const { entry } = await (await storedGames()).addGame(
      createRecord(replay, this.name, Date.now(), { match }),
      app.report,
    );
    app.exitMessages.add(app.say(terminalWords).matchKept(entry.id));
  }
}
