import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { versusWords } from '../../../i18n/versus.ts';
import type { MatchFeed } from '../../../match/feed.ts';
import { isSolo } from '../../../modes/setup.ts';
import { liveFigures } from '../../../present/figures.ts';
import { roundNews, seatNames } from '../../../present/match-figures.ts';
import { useServices } from '../../services/context.ts';
import { classes } from '../../ui/classes.ts';
import { useKeys } from '../../ui/hooks.ts';
import { say } from '../../ui/language.ts';
import { useDevices } from '../context.ts';
import type { SeatControls } from '../input/keyboard.ts';
import { useSuitsDevice } from '../stage/readouts.tsx';
import { Countdown, type Feed, Stage } from '../stage/stage.tsx';
import { type Aim, StrategySwitch } from './aiming.tsx';
import styles from './boards.module.css';
import { useDelayed, useFrames, useWinSound } from './hooks.ts';
import { hasTeams, seatViews, teamColour } from './round-view.ts';
import { Scoreboard } from './scoreboard.tsx';
import { Shots } from './shots.ts';
import { Wall } from './wall.tsx';
import type { Caption } from './wall-view.ts';

/** A player who is out sees their own board for this long, and then the rest. */
const LAST_LOOK_MS = 1500;

interface Props {
  readonly feed: MatchFeed;
  readonly isRunning: boolean;
  /** By seat, as a stage takes it, for those played on this device. Left out for a replay. */
  readonly seats?: readonly (SeatControls | null | undefined)[];
  readonly notes?: (seat: number) => JSX.Element | null;
  /** A few words beside a seat's name, such as its delay. */
  readonly noteOf?: (seat: number) => string;
  /** For the first seat that is played here. */
  readonly aim?: () => Aim;
  /** The match was cut short, so a last round that nobody won is no draw. */
  readonly isStopped?: boolean;
  readonly isVeiled?: boolean;
  readonly isQuiet?: boolean;
  readonly beat?: number;
  readonly onFrame: () => void;
}

function seatFeed(feed: MatchFeed, seat: number, shots?: Shots): Feed {
  return {
    get game() {
      return feed.games[seat];
    },
    tick(now) {
      const events = feed.tick(now, seat);
      shots?.hear(seat, events);
      return events;
    },
  };
}

/** A game or match of any number of seats, in play or played back. */
export function Boards(props: Props): JSX.Element {
  const { feed, isRunning, isVeiled, isQuiet, onFrame, notes } = props;
  const solo = useMemo(() => seatFeed(feed, 0), [feed]);
  if (!isSolo(feed.setup)) return <MatchBoards {...props} />;
  return <Stage {...{ isRunning, isVeiled, isQuiet, onFrame }} feed={solo} notes={notes?.(0)} />;
}

/** A stage draws itself every frame, so it is rendered again only when one of `inputs` changes. */
function Memo(props: { readonly inputs: readonly unknown[]; readonly children: JSX.Element }): JSX.Element {
  return useMemo(() => props.children, props.inputs);
}

/** One score over the boards. Those played here are large, as are both of two; the rest are small. */
function MatchBoards(props: Props): JSX.Element {
  const { media, settings } = useServices();
  const devices = useDevices();
  const suitsDevice = useSuitsDevice();
  const { feed, seats, notes, noteOf, isRunning, isVeiled, isQuiet, beat = 0 } = props;
  const usual = say(versusWords);
  const { isStopped } = props;
  const words = useMemo(() => (isStopped ? { ...usual, draw: usual.notFinished } : usual), [usual, isStopped]);
  const { setup, roundResult } = feed;
  const all = [...setup.seats.keys()];
  const played = all.filter((seat) => seats?.[seat] !== undefined);
  const isReplay = !seats;
  const own = played.at(0) ?? (isReplay ? 0 : null);
  const shots = useMemo(() => new Shots(settings.isStill), []);
  const feeds = useMemo(() => all.map((seat) => seatFeed(feed, seat, shots)), [feed]);
  const names = useMemo(() => seatNames(setup, words, isReplay), [setup, words]);
  const views = seatViews(feed, words);
  useFrames(isRunning, props.onFrame);

  const isOut = useDelayed(played.length > 0 && played.every((seat) => views[seat].isOut), LAST_LOOK_MS);
  const isPlaying = played.length > 0 && !isOut;
  const [picked, setPicked] = useState(isReplay ? 0 : null);
  const hasInset =
    all.length === 2 && media.matches('(max-width: 760px), (max-height: 460px)').value && played.length < 2;
  const canPick = all.length > 2 ? !isPlaying : hasInset && played.length === 0;
  const shown = picked ?? (hasInset ? 0 : null);
  useKeys(({ code }) => {
    const isStep = canPick && code === 'KeyV';
    if (isStep) setPicked(shown === all.length - 1 ? null : (shown ?? -1) + 1);
    return isStep;
  });
  const pair = own === 1 ? [1, 0] : all;
  const large = all.length === 2 && !hasInset ? pair : canPick ? all.filter((seat) => seat === shown) : played;
  const teamOf = (seat: number): number => setup.seats[seat].team;
  const small = all.filter((seat) => !large.includes(seat)).sort((a, b) => teamOf(a) - teamOf(b));

  const isBattle = setup.mode.kind === 'versus';
  const opponents = all.filter((seat) => teamOf(seat) !== teamOf(own ?? 0));
  const aim = isBattle && isPlaying && opponents.length > 1 ? props.aim?.() : undefined;
  useWinSound(isBattle && played.some((seat) => teamOf(seat) === roundResult?.winner));
  // On a phone, a battle's small boards say more than its figures, and take their row.
  const isUpright = media.matches('(max-width: 38rem) and (orientation: portrait)').value;
  const hasStrip = isBattle && isUpright && all.length > 2 && isPlaying && large.length === 1;
  const isTeams = hasTeams(setup);
  const captionOf = (seat: number): Caption => ({
    name: names[seat],
    colour: isTeams ? teamColour(teamOf(seat)) : null,
    figure: views[seat].figure,
    note: noteOf?.(seat) ?? '',
    stamp: views[seat].stamp,
    isTarget: aim?.target === seat && !views[seat].isOut && !roundResult,
    isAttacker: Boolean(aim?.aimedAtBy.includes(seat)) && !views[seat].isOut && !roundResult,
  });
  const onPick = canPick ? setPicked : undefined;
  const wall = small.length > 0 && <Wall {...{ feed, captionOf, shots, isRunning, isVeiled, onPick }} seats={small} />;

  const { page, frame, text, label } = devices.lookFor(setup.rules).palette;
  const stageOf = (seat: number): JSX.Element => {
    const stamp = roundResult || views[seat].isOut ? views[seat].stamp : '';
    const inset = hasInset && views[small[0]]?.stamp;
    // A stage that stands still is drawn only by a render, as after a seek.
    const inputs = [
      feeds,
      seats?.[seat],
      isRunning || {},
      isVeiled,
      isQuiet,
      beat,
      stamp,
      inset,
      isPlaying,
      hasStrip,
      words,
      feed.results.length,
    ];
    return (
      <Memo key={seat} inputs={inputs}>
        <Stage
          {...{ isRunning, isVeiled }}
          feed={feeds[seat]}
          hasWon={roundResult?.winner === teamOf(seat)}
          seat={seats?.[seat]}
          isQuiet={isQuiet || !(played.includes(seat) || (!isPlaying && seat === large[0]))}
          title={
            (canPick || (all.length > 2 && played.length > 1)) && (
              <strong class={styles.boardName}>
                <bdi>{names[seat]}</bdi>
              </strong>
            )
          }
          figures={(game) => (hasStrip ? [] : liveFigures(game).filter(suitsDevice))}
          notes={notes?.(seat)}
        >
          <i class={styles.boardPlace} data-seat={seat} />
          <Countdown beat={beat} />
          {stamp && (
            <p class={styles.verdict} role="note">
              {stamp}
            </p>
          )}
          {hasInset && (
            <div class={styles.inset} data-part="inset">
              {wall}
            </div>
          )}
        </Stage>
      </Memo>
    );
  };
  return (
    <div
      class={classes(styles.match, hasStrip && styles.strip, isReplay && styles.replay)}
      style={{ '--page': page, '--frame': frame, '--figure': text, '--label': label }}
    >
      <Scoreboard {...{ feed, views, names, own, isReplay, noteOf, words }}>
        {aim && !roundResult && <StrategySwitch />}
      </Scoreboard>
      <div class={styles.boards} data-large={large.length} style={{ '--small': Math.min(small.length, 24) }}>
        {large.map(stageOf)}
        {!hasInset && wall}
        {large.length === 0 && <Countdown beat={beat} />}
        <div
          class={styles.shots}
          aria-hidden="true"
          ref={(layer) => {
            shots.layer = layer;
          }}
        />
      </div>
      <p class="unseen" aria-live="polite">
        {roundNews(feed, words, played.length === 1 ? own : null)}
      </p>
    </div>
  );
}
