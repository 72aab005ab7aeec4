import { roundResults, winsOf } from '../match/result.ts';
import type { RoomOptions } from '../net/options.ts';
import { NO_SHOW_MS } from '../net/tournament-calls.ts';
import { type Replay, replayOfMatch } from '../replay/replay.ts';
import type { MatchId, MatchResult } from '../tournament/state.ts';
import type { Guest, Visitor } from './guest.ts';
import type { MatchSummary } from './hosted-match.ts';

/** A tournament's match that waits to be played. */
export interface Fixture extends MatchId {
  readonly tournament: string;
  /** The ids of its two players. */
  readonly players: readonly [string, string];
  /** Names this playing of it. The organiser can ask for another. */
  readonly turn: string;
  readonly options: RoomOptions;
}

export interface FixtureOutcome {
  readonly fixture: Fixture;
  readonly result: MatchResult;
  /** `entrants` are by seat. */
  readonly played?: { readonly replay: Replay; readonly entrants: readonly string[] };
}

/** What a room adds when it is for one fixture: who may take a seat, and how the match came out. */
export class FixtureReferee {
  readonly fixture: Fixture;
  isDecided = false;
  /** By the hash of a secret, the entrant that the hall has said it means. */
  readonly #entrants = new Map<string | null, string>();
  #aloneSince: number | null = null;

  constructor(fixture: Fixture) {
    this.fixture = fixture;
  }

  entrantOf({ player }: Pick<Visitor, 'player'>): string | undefined {
    return this.#entrants.get(player);
  }

  /** The visitor as the room takes them: anyone but the two players watches. */
  admit(visitor: Visitor): Visitor {
    if (visitor.entrant) this.#entrants.set(visitor.player, visitor.entrant);
    const entrant = this.entrantOf(visitor);
    // A player has one seat, whichever tab or computer they come back from.
    return entrant ? { ...visitor, key: entrant, watch: false } : { ...visitor, watch: true };
  }

  /** A player who has waited alone for long enough wins by forfeit. */
  noShow(players: readonly Guest[], now: number): FixtureOutcome | null {
    const present = players.filter(({ awaySince }) => awaySince === null);
    this.#aloneSince = present.length === 1 ? (this.#aloneSince ?? now) : null;
    if (this.isDecided || this.#aloneSince === null || now - this.#aloneSince < NO_SHOW_MS) return null;
    const [first, second] = this.fixture.players.map((id) => id !== this.entrantOf(present[0]));
    return this.#decide({ wins: [0, 0], forfeits: [first, second] });
  }

  /** `null` if the host is stopping, after which the match is played again. */
  ended({ match, guests, winner, ending }: MatchSummary): FixtureOutcome | null {
    // The room has no owner, so only a host that cannot wait for the round to end stops its match.
    if (ending === 'hostStopping' || ending === 'stopped') return null;
    const entrants = guests.map((guest) => this.entrantOf(guest) ?? '');
    const [first, second] = this.fixture.players.map((id) => entrants.indexOf(id));
    const wins = [winsOf(roundResults(match), first), winsOf(roundResults(match), second)] as const;
    const result = ending === 'left' ? { wins, forfeits: [winner !== first, winner !== second] as const } : { wins };
    return { ...this.#decide(result), played: { replay: replayOfMatch(match), entrants } };
  }

  #decide(result: MatchResult): FixtureOutcome {
    this.isDecided = true;
    return { fixture: this.fixture, result };
  }
}
