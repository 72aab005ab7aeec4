import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { makeFumen } from '../../../../coach/fumen/pages.ts';
import type { Outlook, SolutionList } from '../../../../coach/outlook.ts';
import { type Board, type Cell, createBoard, setCell } from '../../../../engine/board.ts';
import type { Rules } from '../../../../engine/rules.ts';
import { practiceWords } from '../../../../i18n/practice.ts';
import { percentOf } from '../../../../solver/chance.ts';
import { BoardPicture } from '../../../game/board/picture.tsx';
import { startWorker } from '../../../services/computer.ts';
import { Button } from '../../../ui/button.tsx';
import { useCopy } from '../../../ui/clipboard.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { say } from '../../../ui/language.ts';
import styles from './solutions.module.css';

const MOST_SHOWN = { solutions: 48, failed: 60 };
const CELL = 12;

/** Every way to finish the perfect clear from here. */
export function SolutionsDialog({ outlook, onClose }: { outlook: Outlook; onClose: () => void }): JSX.Element {
  const copyText = useCopy();
  const words = say(practiceWords);
  // A worker of its own, so that closing ends a long search.
  const worker = useMemo(startWorker, []);
  useLayoutEffect(() => () => worker.stop(), []);
  const { data: list, isPending } = useQuery({
    queryKey: ['solutions'],
    queryFn: () => worker.remote.listSolutions(outlook),
  });
  return (
    <Dialog title={words.solutions} onClose={onClose}>
      {list ? (
        <Solutions list={list} rules={outlook.rules} />
      ) : (
        <p role="status">{isPending ? words.thinking : words.tooManySolutions}</p>
      )}
      <div class="row">
        {list && <Button onClick={() => copyText(fumenOf(list))}>{words.copyFumen}</Button>}
        <Button isPrimary onClick={onClose}>
          {words.done}
        </Button>
      </div>
    </Dialog>
  );
}

function Solutions({ list, rules }: { readonly list: SolutionList; readonly rules: Rules }): JSX.Element {
  const { solutions, covering, total, failed } = list;
  const words = say(practiceWords);
  const gallery = (from: number, to: number): JSX.Element => (
    <div class={styles.solutions}>
      {solutions.slice(from, to).map(({ rows, queues }) => (
        <figure>
          <BoardPicture rules={rules} board={boardOf(rules, rows)} cell={CELL} rows={rows.length} skin="modern" />
          <figcaption>{total > 1 && `${Number(percentOf(queues, total))}%`}</figcaption>
        </figure>
      ))}
    </div>
  );
  const andMore = (count: number, most: number): string => (count > most ? ` ${words.andMore(count - most)}` : '');
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which must work from the keyboard
    <div class={styles.solutionList} tabIndex={0}>
      {total > 1 && <p>{words.covering(covering, total)}</p>}
      {gallery(0, total > 1 ? covering : MOST_SHOWN.solutions)}
      {total > 1 && solutions.length > covering && <p>{words.otherSolutions}</p>}
      {total > 1 && gallery(covering, MOST_SHOWN.solutions)}
      <p class="quiet">{andMore(solutions.length, Math.max(covering, MOST_SHOWN.solutions))}</p>
      {failed.length > 0 && <p>{words.failing(failed.length)}</p>}
      <p class="quiet">{failed.slice(0, MOST_SHOWN.failed).join(' ') + andMore(failed.length, MOST_SHOWN.failed)}</p>
    </div>
  );
}

/** Its rows are full, which `parseBoard` would refuse. */
function boardOf({ field }: Rules, rows: readonly string[]): Board {
  const board = createBoard(field);
  for (const [y, row] of rows.toReversed().entries()) {
    for (const [x, cell] of [...row].entries()) setCell(board, x, y, cell as Cell);
  }
  return board;
}

function fumenOf({ solutions, total }: SolutionList): string {
  return makeFumen(
    solutions.map(({ rows, queues }) => ({ board: rows, piece: null, comment: `${percentOf(queues, total)}%` })),
  );
}
