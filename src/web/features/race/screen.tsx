import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { gameWords } from '../../../i18n/game.ts';
import { hallPageWords } from '../../../i18n/hall-page.ts';
import { describeError } from '../../../i18n/problem.ts';
import { raceWords } from '../../../i18n/race.ts';
import { resultWords } from '../../../i18n/result.ts';
import { webWords } from '../../../i18n/web.ts';
import { markLabel, markOf } from '../../../present/race.ts';
import { gameTitle, progressOf, whyUnranked } from '../../../present/result.ts';
import { makeLink } from '../../../records/links/replay.ts';
import { raceSetup } from '../../../session/race.ts';
import { BoardPicture } from '../../game/board/picture.tsx';
import { ScreenLink, useFeatures } from '../../game/feature.tsx';
import type { ScreenProps } from '../../platform/router.ts';
import { useAllServices, useServices } from '../../services/context.ts';
import { isLocalId } from '../../services/replays.ts';
import { Button } from '../../ui/button.tsx';
import { useEnter } from '../../ui/hooks.ts';
import { language, say } from '../../ui/language.ts';
import { Page } from '../../ui/page.tsx';
import styles from './race.module.css';
import { ghostOf, type Rival, useRival } from './rival.ts';

/** The room for the sender's last board, in CSS pixels. */
const PICTURE = { width: 200, height: 220 };

/** `arg` is the text of a "beat this" link, or the id of one of the player's own games, which needs no invitation. */
export default function Race({ arg }: ScreenProps): JSX.Element | null {
  const { games, router, settings } = useServices();
  const words = say(raceWords);
  const { data: rival, error } = useRival(arg);
  const start = ({ setup }: Rival): void =>
    void games.play(raceSetup(setup, settings.peek().handling, Date.now()), { kind: 'race', ghost: arg });
  useLayoutEffect(() => {
    if (!rival || !isLocalId(arg)) return;
    router.go('play', 'replace');
    start(rival);
  }, [rival]);
  if (rival) return isLocalId(arg) ? null : <Invitation id={arg} rival={rival} onStart={start} />;
  if (!error) return null;
  return (
    <Page title={words.title}>
      <div class={styles.invitationToRace}>
        <div role="alert">
          <h2>{words.cannotOpen}</h2>
          <p>{describeError(error, language.value)}</p>
        </div>
        <ScreenLink to="">{say(webWords).home}</ScreenLink>
      </div>
    </Page>
  );
}

function Invitation({
  id,
  rival,
  onStart,
}: {
  readonly id: string;
  readonly rival: Rival;
  onStart(rival: Rival): void;
}): JSX.Element {
  const { games, router } = useAllServices();
  const words = say(raceWords);
  const { setup, game, replay, name } = rival;
  const { field } = setup.rules;
  const current = games.current.value;
  const isUnderWay = current?.session.status === 'paused' && ghostOf(current) === id;
  const { routes } = useFeatures();
  const start = (): void => (isUnderWay ? router.go('play') : onStart(rival));
  useEnter(start);
  const cell = Math.min(PICTURE.width / field.width, PICTURE.height / field.height);
  const reason = !progressOf(rival) && whyUnranked(rival);
  return (
    <Page title={words.title}>
      <div class={styles.invitationToRace}>
        <div>
          <h2>{words.dares(name || words.friend)}</h2>
          <p class="quiet">{gameTitle(setup, language.value)}</p>
        </div>
        <BoardPicture rules={setup.rules} board={game.board} cell={cell} />
        <p>
          <span class="quiet">{markLabel(rival, language.value)}</span>
          <strong class={progressOf(rival) ? undefined : styles.mark}>{markOf(rival, language.value)}</strong>
          {reason && <small class="quiet">{say(resultWords).unranked[reason]}</small>}
        </p>
        <p class="quiet">{words.how}</p>
        <div class="row">
          <Button isPrimary hint="Enter" onClick={start}>
            {isUnderWay ? say(gameWords).resume : words.start}
          </Button>
          {'replay' in routes && (
            <Button onClick={async () => router.go(`replay/${await makeLink(replay)}`)}>
              {say(hallPageWords).watch}
            </Button>
          )}
        </div>
      </div>
    </Page>
  );
}
