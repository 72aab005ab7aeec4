import type { JSX } from 'preact';
import { parseQuiz } from '../../../../coach/fumen/pages.ts';
import type { OpenPage } from '../../../../coach/timeline.ts';
import { practiceWords } from '../../../../i18n/practice.ts';
import { useFeatureState } from '../../../services/context.ts';
import { useKeys } from '../../../ui/hooks.ts';
import { BACK, FORWARD, IconButton } from '../../../ui/icon.tsx';
import { say } from '../../../ui/language.ts';
import styles from '../board/board-screen.module.css';
import practiceStyles from './practice.module.css';
import { PracticeState } from './state.ts';

const TURNS: Readonly<Record<string, number>> = { PageUp: -1, PageDown: 1, BracketLeft: -1, BracketRight: 1 };

/** Turns the pages of a fumen, and shows their comments. */
export function PageBar(page: OpenPage): JSX.Element | null {
  const state = useFeatureState(PracticeState);
  const { pages, index } = page;
  const words = say(practiceWords);
  const { board, comment } = pages[index];
  const turn = (by: number): void => void (pages[index + by] && state.openPage({ ...page, index: index + by }));
  useKeys(({ code }) => {
    if (code in TURNS) turn(TURNS[code]);
    return code in TURNS;
  });
  const hasFullRows = board.some((row) => !row.includes('.'));
  const note = [parseQuiz(comment) ? '' : comment, hasFullRows ? words.fullRows : ''].join(' ').trim();
  const hasPages = pages.length > 1;
  if (!hasPages && !note) return null;
  return (
    <div class={`${styles.card} ${practiceStyles.page}`} role="note">
      <p aria-live="polite" title={note}>
        {hasPages && <b>{words.page(index + 1, pages.length)}</b>} {note}
      </p>
      {hasPages && (
        <>
          <IconButton path={BACK} label={words.previousPage} disabled={index === 0} onClick={() => turn(-1)} />
          <IconButton
            path={FORWARD}
            label={words.nextPage}
            disabled={index === pages.length - 1}
            onClick={() => turn(1)}
          />
        </>
      )}
    </div>
  );
}
