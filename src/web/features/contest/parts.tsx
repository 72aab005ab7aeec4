import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { contestWords } from '../../../i18n/contest.ts';
import { gameWords } from '../../../i18n/game.ts';
import { describeError, type InputError } from '../../../i18n/problem.ts';
import { roomWords } from '../../../i18n/room.ts';
import { webWords } from '../../../i18n/web.ts';
import type { ContestOptions } from '../../../net/contest-link.ts';
import { rulesTitle } from '../../../present/figures.ts';
import { contestSetup } from '../../../session/contest.ts';
import { ScreenLink } from '../../game/feature.tsx';
import { useNameField } from '../../game/players/name-field.tsx';
import { SignOut } from '../../game/players/sign-in.tsx';
import { continueText, useTakeGame, useUnfinished } from '../../game/unfinished.tsx';
import { useAllServices } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { useCopy } from '../../ui/clipboard.tsx';
import { useEnter } from '../../ui/hooks.ts';
import { language, say } from '../../ui/language.ts';
import { Page } from '../../ui/page.tsx';
import { QrCode } from '../../ui/qr-code.tsx';
import styles from './contest.module.css';

// What a contest shows with a host or without.

/** A longer link makes a code too fine for a camera. */
const LONGEST_QR_LINK = 1200;

export function ContestGame({ options: { rules, mode, seed } }: { readonly options: ContestOptions }): JSX.Element {
  const game = say(gameWords);
  return (
    <p class={styles.game}>
      <strong>
        {rulesTitle(rules.name, game)} · {game.modes[mode]}
      </strong>
      <span class="quiet">{say(contestWords).dealt[seed === null ? 'random' : 'same']}</span>
    </p>
  );
}

interface PlayProps {
  readonly contest: string;
  readonly options: ContestOptions;
  /** Why the player may not start a try. They may still go on with one. */
  readonly refusal?: InputError;
  readonly triesLeft?: number;
}

export function PlayForm({ contest, options, refusal, triesLeft }: PlayProps): JSX.Element {
  const { autosave, games, media, players, settings } = useAllServices();
  const name = useNameField();
  const unfinished = useUnfinished()?.find(({ purpose }) => purpose.kind === 'contest' && purpose.contest === contest);
  const take = useTakeGame();
  useEffect(() => void (settings.peek().name === '' && !media.isTouch.peek() && name.focus()), []);
  const play = (event?: Event): void => {
    event?.preventDefault();
    if (!refusal)
      name.withName(
        () => void games.play(contestSetup(options, settings.peek().handling), { kind: 'contest', contest }),
      );
  };
  useEnter(play);
  return (
    <form onSubmit={play}>
      {name.field}
      {(refusal || triesLeft !== undefined) && (
        <p role="status">{refusal?.describe(language.value) ?? say(contestWords).triesLeft(triesLeft ?? 0)}</p>
      )}
      <Button isPrimary hint="Enter" disabled={refusal !== undefined}>
        {say(webWords).play}
      </Button>
      {unfinished && (
        <Button onClick={() => take(unfinished, autosave.continue)}>{continueText(players, unfinished)}</Button>
      )}
      <SignOut />
    </form>
  );
}

interface ShareProps {
  readonly link: string;
  /** Why other devices cannot open the link, if they cannot. */
  readonly warning?: string;
}

export function Share({ link, warning }: ShareProps): JSX.Element {
  const copyText = useCopy();
  const words = say(contestWords);
  const fitsQr = link.length <= LONGEST_QR_LINK;
  return (
    <section class={`section ${styles.share}`} aria-label={say(roomWords).invite}>
      {fitsQr && <QrCode text={link} />}
      <p class="quiet">{warning ?? (fitsQr ? words.scan : words.tooLongForQr)}</p>
      <p class={styles.link}>{link}</p>
      <Button onClick={() => copyText(link)}>{say(roomWords).copyLink}</Button>
    </section>
  );
}

interface Props {
  /** `undefined` while the contest is on its way. */
  readonly problem: unknown;
  readonly onRetry?: () => void;
}

/** Why there is no contest to show, and the ways on. */
export function Missing({ problem, onRetry }: Props): JSX.Element {
  const words = say(contestWords);
  return (
    <Page title={words.one} back="together">
      {!!problem && (
        <div class="section prompt">
          <p role="alert">{describeError(problem, language.value)}</p>
          <div class="row">
            {onRetry && (
              <Button isPrimary onClick={onRetry}>
                {say(roomWords).tryAgain}
              </Button>
            )}
            <ScreenLink to="contest">{words.make}</ScreenLink>
            <ScreenLink to="">{say(webWords).home}</ScreenLink>
          </div>
        </div>
      )}
    </Page>
  );
}
