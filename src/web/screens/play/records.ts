import type { Figure } from '../../../play/figures.ts';
import { withSplit } from '../../../play/hall.ts';
import type { Session } from '../../../play/session.ts';
import { bestSplits } from '../../storage/hall.ts';
import '../../storage/keeper.ts';
import '../hall/ranking.tsx';

// The play screen loads this late. From then on its games are saved, and the result's ranking is at hand.

const bests = new WeakMap<Session, readonly number[]>();

export function withBestSplit(session: Session, figures: readonly Figure[]): readonly Figure[] {
  if (figures[0][0] !== 'linesLeft') return figures;
  if (!bests.has(session)) {
    bests.set(session, []);
    // Without storage there is no best, and the keeper has said why.
    bestSplits(session.setup).then(
      (splits) => bests.set(session, splits),
      () => {},
    );
  }
  return withSplit(figures, session.game, bests.get(session) ?? []);
}
