import { FinesseCount } from '../../../coach/finesse.ts';
import type { Figure } from '../../../present/figures.ts';
import { withSplit } from '../../../present/hall.ts';
import { personalBest } from '../../../records/store.ts';
import { tableOf } from '../../../records/table.ts';
import type { Session } from '../../../session/session.ts';
import type { AllServices } from '../../services/context.ts';

/** What a sprint shows besides the usual figures. */
export class SprintFigures {
  readonly #session: Session;
  readonly finesse: FinesseCount;
  #bestSplits: readonly number[] = [];

  constructor({ games, players, records }: AllServices, session: Session) {
    this.#session = session;
    this.finesse = new FinesseCount(session.setup);
    // Without storage there is no best, and the first save has said why.
    personalBest(records, tableOf(session.setup), players.ownerOf(games.current.peek()?.player)).then(
      (best) => {
        this.#bestSplits = best?.splits ?? [];
      },
      () => {},
    );
  }

  addTo(figures: readonly Figure[]): Figure[] {
    return [
      ...withSplit(figures, this.#session.game, this.#bestSplits),
      ['finesse', String(this.finesse.update(this.#session))],
    ];
  }
}
