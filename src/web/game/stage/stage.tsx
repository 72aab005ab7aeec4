import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Game, GameEvent } from '../../../engine/state.ts';
import { gameWords } from '../../../i18n/game.ts';
import { revealed } from '../../../present/board-cues.ts';
import { type Figure, liveFigures } from '../../../present/figures.ts';
import { cancelFrame, everyFrame, requestFrame } from '../../platform/frames.ts';
import { useServices } from '../../services/context.ts';
import { classes } from '../../ui/classes.ts';
import { useLatest } from '../../ui/hooks.ts';
import { say } from '../../ui/language.ts';
import { FieldView, type Mark } from '../board/field.ts';
import { useDevices } from '../context.ts';
import type { SeatControls } from '../input/keyboard.ts';
import { useInputFor } from '../input/seats.ts';
import { Display } from './display.ts';
import { layoutFor } from './layout.ts';
import { PieceList } from './pieces.tsx';
import { LiveFigures } from './readouts.tsx';
import styles from './stage.module.css';

/** Where a stage gets its game: a session, a replay, the computer, or one side of a match. */
export interface Feed {
  readonly game: Game;
  /** Brings the game up to `now` and returns what happened. Called once an animation frame. */
  tick(now: number): readonly GameEvent[];
}

export interface StageProps {
  readonly feed: Feed;
  /** While false the feed is not ticked, and the stage draws only when it is rendered. */
  readonly isRunning: boolean;
  /** Who is playing here. Give `null` while paused, and leave it out when only watching. */
  readonly seat?: SeatControls | null;
  /** Turns gestures off, for `children` that need the finger themselves. Touch buttons stay. */
  readonly takesTouches?: boolean;
  /** Hides the pieces, as a pause does in a ranked game. */
  readonly isVeiled?: boolean;
  /** Keeps this game from sound, vibration and speech. */
  readonly isQuiet?: boolean;
  /** For a board that wins by outlasting the others, which no event of its own tells. */
  readonly hasWon?: boolean;
  readonly figures?: (game: Game) => readonly Figure[];
  readonly marks?: readonly Mark[];
  /** Called after each running frame. */
  readonly onFrame?: (events: readonly GameEvent[], now: number) => void;
  /** A heading, and what goes under the figures. On a narrow or short stage, `notes` lie under the field. */
  readonly title?: ComponentChildren;
  readonly notes?: ComponentChildren;
  /** Laid exactly over the field's canvas, which has `height + peek` rows. */
  readonly children?: ComponentChildren;
}

/** A game with its hold, previews, figures and effects, as large as fits the box around it. */
export function Stage(props: StageProps): JSX.Element {
  const { media, settings } = useServices();
  const devices = useDevices();
  const { feed, isRunning, seat = null, title, notes, children } = props;
  const { rules, shapes } = feed.game;
  const box = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const latest = useLatest(props);
  const display = useMemo(() => new Display(), []);
  const strip = useRef<HTMLDivElement>(null);
  const [[width, height, notesHeight], setBoxSize] = useState([0, 0, 0]);
  const look = devices.lookFor(rules, undefined, display.colouring.value);
  const extras = devices.extras.value;
  const ratio = media.pixelRatio.value;
  const touch = props.seat === undefined ? null : devices.touch.value;
  const spoken = props.seat !== undefined && settings.value.announce ? devices.speech.value : null;
  const room = touch?.roomFor(settings.value, width, height) ?? { beside: 0, below: 0 };
  const free = { width: width - 2 * room.beside, height: height - room.below, hasTitle: !!title, notes: notesHeight };
  const { shape, size, pieceSize, hasNotesBelow, ...lengths } = layoutFor(rules, free, ratio);
  useInputFor(seat);

  function show(events: readonly GameEvent[] = []): void {
    const { feed, figures = liveFigures, marks = [], isVeiled = false, hasWon } = latest.current;
    const game = hasWon ? revealed(feed.game) : feed.game;
    display.show(
      { game, figures: figures(game), marks, isVeiled, wantsGhost: settings.peek().ghost !== 'off' },
      events,
    );
  }

  useLayoutEffect(() => {
    const element = box.current as HTMLDivElement;
    const below = strip.current as HTMLDivElement;
    // Notes keep the room that they once took, so that the field does not jump when they go.
    const measure = (): void =>
      setBoxSize(([wasWide, wasHigh, taken]) => {
        const { clientWidth, clientHeight } = element;
        const isSameBox = wasWide === clientWidth && wasHigh === clientHeight;
        return [clientWidth, clientHeight, isSameBox ? Math.max(taken, below.offsetHeight) : 0];
      });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    observer.observe(below);
    measure();
    return () => observer.disconnect();
    // A new size is measured once more, after the notes have wrapped to it.
  }, [width, height]);

  useLayoutEffect(() => {
    display.view = new FieldView(canvas.current as HTMLCanvasElement, rules.field, look, size);
  }, [rules.field, look.key, size, ratio]);

  useLayoutEffect(() => {
    display.invalidate();
    show();
  });

  useLayoutEffect(() => {
    if (!isRunning) {
      const redraw = (): void => show();
      requestFrame(redraw);
      return () => cancelFrame(redraw);
    }
    return everyFrame(() => {
      const now = performance.now();
      const { feed, isQuiet, onFrame } = latest.current;
      const events = feed.tick(now);
      if (events.length > 0 && !isQuiet) for (const listener of devices.feedback) listener(events, feed.game);
      if (events.length > 0 || display.isStale(feed.game, now)) show(events);
      onFrame?.(events, now);
    });
  }, [isRunning]);

  const { page, frame, text, label } = look.palette;
  const style = {
    paddingBottom: `${room.below}px`,
    '--cell': `${size / ratio}px`,
    ...Object.fromEntries(Object.entries(lengths).map(([name, length]) => [`--${name}`, `${length}px`])),
    gridTemplateRows: `auto ${hasNotesBelow ? notesHeight : 0}px`,
    '--peek': rules.field.peek,
    '--page': page,
    '--frame': frame,
    '--figure': text,
    '--label': label,
  };
  const pieces = { shapes, look, size: pieceSize };
  const figures = <LiveFigures display={display} />;
  return (
    <div
      ref={box}
      class={classes(styles.stage, hasNotesBelow && styles.tight)}
      data-part="stage"
      data-shape={shape}
      data-skin={look.name}
      style={style}
    >
      <div class={styles.grid}>
        <div class={`${styles.side} ${styles.left}`}>
          <div class={styles.title} data-part="title">
            {title}
          </div>
          {rules.hold && <PieceList place="hold" letters={display.hold} slots={1} {...pieces} />}
          <div class={styles.extras}>{extras && <extras.Extras {...{ display, feed, look }} />}</div>
          {rules.hold && figures}
        </div>
        <div class={styles.field} data-part="field">
          <canvas ref={canvas} role="img" aria-label={say(gameWords).field} />
          {extras && (
            <extras.Overlay
              {...{ display, feed, look }}
              isPlayed={props.seat !== undefined}
              hasWon={props.hasWon}
              cell={size / ratio}
            />
          )}
          {children}
        </div>
        <div class={`${styles.side} ${styles.right}`}>
          {rules.previews > 0 && <PieceList place="next" letters={display.next} slots={rules.previews} {...pieces} />}
          {!rules.hold && figures}
          {!hasNotesBelow && (
            <div class={styles.notes} data-part="notes">
              {notes}
            </div>
          )}
        </div>
      </div>
      <div ref={strip} class={`${styles.notes} ${styles.below}`} data-part="notes">
        {hasNotesBelow && notes}
      </div>
      {spoken && <spoken.Announcer feed={feed} isSeated={seat !== null} />}
      {touch && <touch.TouchLayer feed={feed} seat={seat} room={room} hasGestures={!props.takesTouches} />}
    </div>
  );
}

/** The countdown's number, over a field. */
export function Countdown({ beat }: { readonly beat: number }): JSX.Element | null {
  const devices = useDevices();
  const before = useRef(0);
  useEffect(() => {
    if (beat > 0) devices.playSound('tick');
    // A pause also ends a countdown, and leaves no seat in play.
    else if (before.current === 1 && devices.seats.peek().length > 0) devices.playSound('go');
    before.current = beat;
  }, [beat]);
  return beat > 0 ? (
    <div key={beat} class={styles.beat} role="timer">
      {beat}
    </div>
  ) : null;
}
