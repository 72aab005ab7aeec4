import { effect, signal } from '@preact/signals';
import { InputError } from '../../i18n/problem.ts';
import { localProblem, recordsProblem } from '../../i18n/problems.ts';
import { parseCode } from '../../net/code.ts';
import type { HostInfo, JoinRequest, Member, Phrase } from '../../net/messages.ts';
import type { OnlineRound } from '../../net/online-round.ts';
import { type PlayedMatch, RoomClient } from '../../net/room-client.ts';
import { strategy } from '../match/aiming.tsx';
import { reportProblem } from '../notices.ts';
import { go, route } from '../router.ts';
import { settings } from '../state.ts';
import { keepMatch } from './history.ts';
import { findOwnHost, HOST } from './host.ts';
import { deviceSecret, tabPass } from './identity.ts';

const SAID_MS = 6000;
const MOST_SAID = 3;
/** The screens that a player can open and still be in the room. */
const NEARBY = ['room', 'settings', 'help', 'replay', 'review'];

export interface Said {
  readonly member: Member;
  readonly phrase: Phrase;
}

/** This tab's stay in a room. It outlives the room's screen, so that a look at the settings loses nothing. */
export class Visit {
  readonly client = new RoomClient();
  readonly wanted: JoinRequest['room'];
  readonly wantsToWatch: boolean;
  /** Read it to be rendered again when the client changes. */
  readonly changes = signal(0);
  readonly said = signal<readonly Said[]>([]);
  /** The latest match's id in the history, once it is there. */
  readonly replayId = signal<string | null>(null);
  /** The last round of a match whose result the player has closed. */
  readonly closed = signal<OnlineRound | null>(null);
  host: HostInfo | null = null;
  readonly #isIn = signal(false);
  #round: OnlineRound | null = null;

  constructor(wanted: JoinRequest['room'], wantsToWatch: boolean) {
    this.wanted = wanted;
    this.wantsToWatch = wantsToWatch;
    this.client.listen({
      change: () => this.#follow(),
      said: (member, phrase) => this.#hear({ member, phrase }),
      declined: reportProblem,
      played: (match) => this.#keep(match),
    });
  }

  /** Whether leaving now would forfeit a match. */
  get isSeated(): boolean {
    return this.client.isPlaying && this.client.round?.seat !== null;
  }

  /** Resolves when the visit is over. */
  async stay(): Promise<void> {
    const { client, wanted } = this;
    // The host hears of a change of name, handling or strategy, and of all three after a dropped link.
    let told = '';
    const stops = [
      effect(() => {
        const { name, handling } = settings.value;
        const profile = this.#isIn.value ? JSON.stringify([name, handling]) : '';
        if (profile && profile !== told) client.send('profile', { name, handling });
        told = profile;
      }),
      effect(() => void (this.#isIn.value && client.send('strategy', strategy.value))),
      route.subscribe(() => this.#leaveIfGone()),
    ];
    try {
      const room = wanted.kind === 'code' ? { ...wanted, code: parseCode(wanted.code) } : wanted;
      this.host = await findOwnHost();
      const { enterRoom } = await import('../../net/connection.ts');
      const { name, handling } = settings.peek();
      const player = { secret: deviceSecret(), pass: tabPass(), name, handling, bot: null };
      await enterRoom(client, HOST, { ...player, watch: this.wantsToWatch, room });
    } catch (error) {
      client.leave(error instanceof InputError ? error : localProblem.notLoaded());
    }
    for (const stop of stops) stop();
  }

  #follow(): void {
    const { round, status, code } = this.client;
    const isNewRound = round !== this.#round;
    this.#round = round;
    this.#isIn.value = status === 'in';
    this.changes.value++;
    if (isNewRound) this.replayId.value = null;
    // A round does not wait for a player who is looking at another screen.
    if (isNewRound && this.isSeated && NEARBY.slice(1).includes(route.peek().name)) go(`room/${code}`, 'replace');
    this.#leaveIfGone();
  }

  /** A slip onto Back in mid-match forfeits nothing: the room list offers the way back. */
  #leaveIfGone(): void {
    const { name } = route.peek();
    if (NEARBY.includes(name) || (name === 'together' && this.isSeated)) return;
    if (currentVisit.peek() === this) leaveRoom();
  }

  #hear(said: Said): void {
    this.said.value = [...this.said.peek(), said].slice(-MOST_SAID);
    setTimeout(() => {
      this.said.value = this.said.peek().filter((other) => other !== said);
    }, SAID_MS);
  }

  #keep(match: PlayedMatch): void {
    const { round, problem } = this.client;
    // The tab that took over the seat keeps the whole match.
    if (problem?.code === 'replaced') return;
    keepMatch(match).then(
      (id) => {
        if (round === this.client.round) this.replayId.value = id;
      },
      (error) => reportProblem(recordsProblem.notSaving(error)),
    );
  }
}

export const currentVisit = signal<Visit | null>(null);

export function leaveRoom(): void {
  const visit = currentVisit.peek();
  currentVisit.value = null;
  visit?.client.leave();
}

/** Leaves any other room, and shows this one. */
export function visitRoom(room: JoinRequest['room'], watch = false): void {
  const left = currentVisit.peek();
  const visit = new Visit(room, watch);
  currentVisit.value = visit;
  left?.client.leave();
  if (route.peek().name !== 'room') go('room');
  void visit.stay();
}
