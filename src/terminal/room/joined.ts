import { hallWords } from '../../i18n/hall.ts';
import { roomLink } from '../../net/api.ts';
import type { JoinRequest } from '../../net/messages.ts';
import type { RoomClient } from '../../net/room-client.ts';
import { RoomConnection } from '../../net/room-connection.ts';
import { playerSecret } from '../../node/identity.ts';
import { phraseText } from '../../present/room.ts';
import type { GameRecord } from '../../records/entry.ts';
import { cleanName } from '../../records/name.ts';
import { randomSecret } from '../../records/secret.ts';
import type { App } from '../app.ts';
import { storedGames } from '../stored-games.ts';
import { terminalWords } from '../words.ts';

interface Plan extends Pick<JoinRequest, 'room' | 'watch'> {
  readonly host: string;
  /** Where other devices reach the host. */
  readonly sharedHost: string;
  readonly name?: string;
}

/** The room that the terminal has joined, and the name that the player has in it. */
export class JoinedRoom {
  readonly connection: RoomConnection;
  name: string;
  onChange = (): void => {};
  readonly #app: App;
  readonly #sharedHost: string;

  constructor(app: App, { host, sharedHost, room, watch, name = '' }: Plan) {
    this.#app = app;
    this.#sharedHost = sharedHost;
    this.name = cleanName(name) || app.settings.name || app.say(hallWords).anonymous;
    this.connection = new RoomConnection(
      { host, room, watch, secret: playerSecret(this.name, app.report), pass: randomSecret() },
      {
        profile: () => ({ name: this.name, handling: app.settings.handling }),
        onChange: () => this.onChange(),
        onDeclined: app.report,
        onPlayed: (record) => app.trySaving(async () => this.#record(await record)),
      },
    );
  }

  get client(): RoomClient {
    return this.connection.client;
  }

  get link(): string {
    return roomLink(this.#sharedHost, this.client.code);
  }

  /** The latest phrase, while it is news. */
  get said(): string {
    const said = this.connection.said.at(-1);
    return said ? phraseText(said.member, said.phrase, this.#app.language) : '';
  }

  rename(typed: string): void {
    this.name = cleanName(typed) || this.name;
    this.#app.changeSettings({ name: this.name });
    this.connection.sync();
  }

  async #record(record: GameRecord | null): Promise<void> {
    if (!record) return;
    await (await storedGames()).addGame(record, this.#app.report);
    this.#app.exitMessages.add(this.#app.say(terminalWords).matchSaved(record.entry.id));
  }
}
