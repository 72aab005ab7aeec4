import type { JSX } from 'preact';
import { fumenId, fumenSetUp } from '../../../coach/exercises/fumen.ts';
import { OPENER_NAMES, openerDiagram, openerId } from '../../../coach/exercises/openers.ts';
import { siteOf } from '../../../coach/exercises/route.ts';
import { parseFumen } from '../../../coach/fumen/pages.ts';
import { setCell } from '../../../engine/board.ts';
import { isOneOfSeven } from '../../../engine/piece.ts';
import { practiceWords } from '../../../i18n/practice.ts';
import { resultsOf, trainingStore, withoutExercise } from '../../../records/training.ts';
import { modern } from '../../../rules/sets/modern.ts';
import { isKnown, subjectOf } from '../../../session/exercises.ts';
import { BoardPicture } from '../../game/board/picture.tsx';
import { useServices, useStored } from '../../services/context.ts';
import { CLOSE, IconButton } from '../../ui/icon.tsx';
import { say } from '../../ui/language.ts';
import { Page } from '../../ui/page.tsx';
import { TextRow } from '../../ui/text-row.tsx';
import styles from './learn.module.css';
import { describe, resultsText } from './titles.ts';
import { exerciseWords } from './words.ts';

/** The openers, and the fumens that the player has drilled. */
export function Openers(): JSX.Element {
  const { notices, router } = useServices();
  const training = useStored(trainingStore);
  const words = say(exerciseWords);
  const all = training.current.value;
  const fumens = all.results.map(({ id }) => id).filter((id) => id.startsWith('fumen/') && isKnown(id));
  const { fumen, fumenExample } = say(practiceWords);

  function drillFumen(text: string): void {
    const pages = parseFumen(text);
    const { pagesUsed } = fumenSetUp(pages);
    if (pagesUsed < pages.length) notices.notify(say(exerciseWords).somePages(pagesUsed, pages.length));
    router.go(`learn/${fumenId(pages)}`);
  }

  return (
    <Page title={words.openersTitle} back="learn">
      <section class={styles.exercises}>
        <p>{words.openersIntro}</p>
        <ExerciseList ids={OPENER_NAMES.map(openerId)} />
      </section>
      <section class={styles.exercises}>
        <h2>{words.fumens}</h2>
        <p>{words.fumensIntro}</p>
        <TextRow label={fumen} example={fumenExample} action={words.drillIt} onSubmit={drillFumen} />
        {fumens.length > 0 && <ExerciseList ids={fumens.toReversed()} />}
      </section>
    </Page>
  );
}

function ExerciseList({ ids }: { readonly ids: readonly string[] }): JSX.Element {
  const training = useStored(trainingStore);
  const all = training.current.value;
  const links = ids.map((id) => {
    const subject = subjectOf(id);
    if (!subject) return null;
    const rows = subject.kind === 'opener' ? openerDiagram(subject.name) : subject.pages[0].board;
    // Full rows are part of the picture, so it is drawn cell by cell.
    const { board } = siteOf([]);
    for (const [y, row] of rows.toReversed().entries()) {
      for (const [x, cell] of [...row].entries())
        if (cell !== '.') setCell(board, x, y, isOneOfSeven(cell) ? cell : 'X');
    }
    return (
      <li>
        <a href={`#/learn/${id}`}>
          <BoardPicture rules={modern} board={board} cell={13} rows={6} />
          {describe(subject).title}
          <small class="quiet">{resultsText(resultsOf(all, id))}</small>
        </a>
        {subject.kind === 'fumen' && (
          <IconButton
            path={CLOSE}
            label={say(exerciseWords).remove(describe(subject).title)}
            onClick={() => training.update((now) => withoutExercise(now, id))}
          />
        )}
      </li>
    );
  });
  return <ul>{links}</ul>;
}
