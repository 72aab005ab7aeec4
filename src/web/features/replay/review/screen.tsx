import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { describeError } from '../../../../i18n/problem.ts';
import { reviewWords } from '../../../../i18n/review.ts';
import { versusWords } from '../../../../i18n/versus.ts';
import { viewerWords } from '../../../../i18n/viewer.ts';
import { webWords } from '../../../../i18n/web.ts';
import { seatNames } from '../../../../present/match-figures.ts';
import { puzzlesStore, withProgress, withSlips } from '../../../../records/puzzles.ts';
import { slipsOf } from '../../../../records/slips.ts';
import { checkResultWithoutBlocking } from '../../../../replay/replay.ts';
import type { ScreenProps } from '../../../platform/router.ts';
import { useAllServices, useStored } from '../../../services/context.ts';
import { isLocalId, isStoredId } from '../../../services/replays.ts';
import type { Reviewed } from '../../../services/reviews.ts';
import { Button } from '../../../ui/button.tsx';
import { Choices } from '../../../ui/choices.tsx';
import { SelectRow } from '../../../ui/fields.tsx';
import { useScreenState } from '../../../ui/hooks.ts';
import { language, say } from '../../../ui/language.ts';
import { Page } from '../../../ui/page.tsx';
import { Findings } from './findings.tsx';
import styles from './review.module.css';
import { useReview } from './use-review.ts';

/** `arg` is a replay's id. */
export default function ReviewScreen({ arg }: ScreenProps): JSX.Element {
  const { replays } = useAllServices();
  const { data: replay, error } = useQuery({
    queryKey: ['checked replay', arg],
    placeholderData: undefined,
    async queryFn() {
      const loaded = await replays.load(arg);
      await checkResultWithoutBlocking(loaded);
      return loaded;
    },
  });
  const [seat, setSeat] = useScreenState('seat', 0);
  const names = replay ? seatNames(replay.setup, say(versusWords), true) : [];
  const people = [...names.entries()].filter(([each]) => replay?.setup.seats[each].bot === null);
  const Picker = people.length > 2 ? SelectRow : Choices;
  const seats = people.length > 1 && (
    <Picker label={say(reviewWords).whose} value={seat} options={people} onChange={setSeat} />
  );
  return (
    <Page title={say(reviewWords).title} back={error ? 'hall' : `replay/${arg}`} actions={seats}>
      {error && (
        <p class="empty" role="alert">
          {describeError(error, language.value)}
        </p>
      )}
      {error && isLocalId(arg) && <p class="empty">{say(viewerWords).askForLink}</p>}
      {replay && <Reviewing key={`${arg}/${seat}`} id={arg} replay={replay} seat={seat} />}
    </Page>
  );
}

function Reviewing(subject: Reviewed): JSX.Element {
  const { notices, records, router } = useAllServices();
  const puzzles = useStored(puzzlesStore);
  const { id, replay } = subject;
  const { review, percent } = useReview(subject);
  // The mistakes become puzzles for whoever played the game here.
  useLayoutEffect(() => {
    if (!review?.mistakes.length || !isStoredId(id) || subject.seat !== 0) return;
    records.entry(id).then((entry) => {
      const player = entry?.player;
      if (player) puzzles.update((all) => withProgress(all, player, (now) => withSlips(now, slipsOf(review))));
    }, notices.report);
  }, [review]);
  if (review) return <Findings review={review} setup={replay.setup} />;
  return (
    <div class={`empty ${styles.reviewing}`}>
      <label>
        {say(reviewWords).working}
        <progress value={percent} max={100} />
      </label>
      <Button onClick={() => router.goBack(`replay/${id}`)}>{say(webWords).cancel}</Button>
    </div>
  );
}
