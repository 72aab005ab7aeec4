import type { JSX } from 'preact';
import { useCallback, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { versusWords } from '../../../i18n/versus.ts';
import type { MatchFeed } from '../../../match/feed.ts';
import { cancelFrame, requestFrame } from '../../platform/frames.ts';
import { useServices } from '../../services/context.ts';
import { classes } from '../../ui/classes.ts';
import { useLatest } from '../../ui/hooks.ts';
import { say } from '../../ui/language.ts';
import { useDevices } from '../context.ts';
import styles from './boards.module.css';
import type { Shots } from './shots.ts';
import { type Caption, WallView } from './wall-view.ts';

const BOARDS_A_FRAME = 10;

interface Props {
  readonly feed: MatchFeed;
  /** The seats to show, and what to write on each. */
  readonly seats: readonly number[];
  readonly captionOf: (seat: number) => Caption;
  readonly shots: Shots;
  readonly isRunning: boolean;
  readonly isVeiled?: boolean;
  readonly onPick?: (seat: number) => void;
}

/** The small boards of a match, as large as fits the box around them. */
export function Wall(props: Props): JSX.Element {
  const { media } = useServices();
  const devices = useDevices();
  const { feed, seats, shots, onPick } = props;
  const { rules } = feed.setup;
  const box = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const view = useRef<WallView | null>(null);
  /** The board that was shown last, and how many have yet to be shown since the latest render. */
  const turns = useRef({ index: -1, left: 0 }).current;
  const latest = useLatest(props);
  const [[width, height], setSize] = useState([0, 0]);
  const look = devices.lookFor(rules);
  const ratio = media.pixelRatio.value;

  useLayoutEffect(() => {
    const element = box.current as HTMLDivElement;
    const observer = new ResizeObserver(() => setSize([element.clientWidth, element.clientHeight]));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    const [across, down] = [Math.floor(width * ratio), Math.floor(height * ratio)];
    view.current = new WallView(canvas.current as HTMLCanvasElement, rules.field, look, seats.length, across, down);
  }, [rules.field, look.key, seats.join(), width, height, ratio]);

  const rectOf = (seat: number, whole: DOMRect): DOMRect | null => {
    const board = view.current?.boxes[seats.indexOf(seat)];
    if (!board) return null;
    const { x, y } = whole;
    return new DOMRect(x + board.x / ratio, y + board.y / ratio, board.width / ratio, board.height / ratio);
  };

  // The boards take turns, so a frame costs the same in a room of any size.
  const frame = useCallback(() => {
    const { feed, seats, isRunning, isVeiled = false, captionOf } = latest.current;
    const now = performance.now();
    for (let count = Math.min(seats.length, BOARDS_A_FRAME); count > 0; count--, turns.left--) {
      turns.index = (turns.index + 1) % seats.length;
      const seat = seats[turns.index];
      if (isRunning) shots.hear(seat, feed.tick(now, seat));
      view.current?.show(turns.index, feed.games[seat], captionOf(seat), isVeiled);
    }
    if (isRunning || turns.left > 0) requestFrame(frame);
  }, []);

  useLayoutEffect(() => {
    shots.smallBoard = (seat) => canvas.current && rectOf(seat, shots.measure(canvas.current));
    turns.left = seats.length;
    requestFrame(frame);
  });
  useLayoutEffect(() => () => cancelFrame(frame), []);

  const pick = ({ clientX, clientY }: MouseEvent): void => {
    const whole = (canvas.current as HTMLCanvasElement).getBoundingClientRect();
    const picked = seats.find((seat) => {
      const rect = rectOf(seat, whole);
      return rect && clientX >= rect.left && clientX <= rect.right && clientY >= rect.top && clientY <= rect.bottom;
    });
    if (picked !== undefined) onPick?.(picked);
  };
  return (
    <div ref={box} class={classes(styles.wall, onPick && styles.pickable)}>
      <canvas ref={canvas} role="img" aria-label={say(versusWords).otherBoards(seats.length)} onClick={pick} />
    </div>
  );
}
