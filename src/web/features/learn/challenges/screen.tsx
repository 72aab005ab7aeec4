import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import {
  CHALLENGE_IDS,
  type ChallengeId,
  challengeOf,
  challengeSetup,
  findChallenge,
  MEDALS,
  medalCounts,
  medalFor,
} from '../../../../coach/challenges/challenge.ts';
import { challengeWords } from '../../../../i18n/challenges.ts';
import { gameWords } from '../../../../i18n/game.ts';
import { lessonWords } from '../../../../i18n/lessons.ts';
import { countText, medalTally } from '../../../../present/challenges.ts';
import { rulesTitle } from '../../../../present/figures.ts';
import { bestIn, challengesStore } from '../../../../records/challenges.ts';
import { makeLink } from '../../../../records/links/replay.ts';
import { randomSeed } from '../../../../session/selection.ts';
import { useFeatures } from '../../../game/feature.tsx';
import { UnfinishedGames, useUnfinished } from '../../../game/unfinished.tsx';
import type { ScreenProps } from '../../../platform/router.ts';
import { useAllServices, useStored } from '../../../services/context.ts';
import { Button } from '../../../ui/button.tsx';
import { useEnter } from '../../../ui/hooks.ts';
import { language, say } from '../../../ui/language.ts';
import { Page } from '../../../ui/page.tsx';
import shared from '../learn.module.css';
import styles from './challenges.module.css';
import { MedalDisc } from './medal.tsx';

/** All of them or, at `#/challenges/ID`, one. */
export default function Challenges({ arg }: ScreenProps): JSX.Element {
  const id = findChallenge(arg);
  return id ? <Challenge key={id} id={id} /> : <ChallengeList isUnknown={arg !== ''} />;
}

function ChallengeList({ isUnknown }: { readonly isUnknown: boolean }): JSX.Element {
  const player = useAllServices().players.current.value.id;
  const bests = useStored(challengesStore).current.value;
  const words = say(challengeWords);
  const [earned, all] = medalTally(bests, player);
  const bases = useMemo(() => CHALLENGE_IDS.map((id) => challengeSetup(id, 0).rules.name), []);
  return (
    <Page title={words.title} back="learn">
      {isUnknown && <p role="status">{words.unknown}</p>}
      <div class={shared.intro}>
        <p>{words.intro}</p>
        <label class="quiet">
          <progress value={earned} max={all} />
          {words.earned(earned, all)}
        </label>
      </div>
      <ul class={styles.list}>
        {CHALLENGE_IDS.map((id, index) => (
          <li>
            <a href={`#/challenges/${id}`}>
              <b>{words.challenges[id].title}</b>
              <small class="quiet">
                {rulesTitle(bases[index], say(gameWords))} · {countText(id, medalCounts(id)[2], language.value)}
              </small>
              <MedalDisc medal={medalFor(id, bestIn(bests, player, id))} />
            </a>
          </li>
        ))}
      </ul>
    </Page>
  );
}

function Challenge({ id }: { readonly id: ChallengeId }): JSX.Element {
  const { games, notices, players, router, settings } = useAllServices();
  const best = bestIn(useStored(challengesStore).current.value, players.current.value.id, id);
  const words = say(challengeWords);
  const { title, text } = words.challenges[id];
  const saves = useUnfinished()?.filter(
    ({ purpose, replay: { setup } }) => purpose.kind === 'challenge' && challengeOf(setup) === id,
  );
  const start = (): void =>
    void games.play(challengeSetup(id, randomSeed(), settings.peek().handling), { kind: 'challenge' });
  // A link holds the whole game, so the viewer's address outlives a reload.
  const watch = async (): Promise<void> => {
    const { goldReplay } = await import('../../../../coach/challenges/gold.ts');
    router.go(`replay/${await makeLink(goldReplay(id))}`);
  };
  useEnter(start);
  return (
    <Page title={title} back="challenges">
      <section class={`section ${styles.brief}`}>
        <p>{text}</p>
        <ol>
          {MEDALS.map((medal, index) => (
            <li>
              <MedalDisc medal={best >= medalCounts(id)[index] ? medal : undefined} />
              <b>{words.medals[medal]}</b>
              {countText(id, medalCounts(id)[index], language.value)}
            </li>
          ))}
        </ol>
        {best > 0 && <p class="quiet">{words.best(countText(id, best, language.value))}</p>}
        <div class="row">
          <Button isPrimary hint="Enter" onClick={start}>
            {say(lessonWords).start}
          </Button>
          {'replay' in useFeatures().routes && (
            <Button onClick={() => watch().catch(notices.report)}>{words.watch}</Button>
          )}
        </div>
      </section>
      <UnfinishedGames saves={saves ?? []} />
    </Page>
  );
}
