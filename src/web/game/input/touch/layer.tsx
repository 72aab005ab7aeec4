import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { stackHeight } from '../../../../engine/board.ts';
import type { Game, GameEvent } from '../../../../engine/state.ts';
import { touchWords } from '../../../../i18n/touch.ts';
import type { Settings } from '../../../../records/settings.ts';
import { TOUCH_SCHEMES } from '../../../../records/settings.ts';
import { useServices } from '../../../services/context.ts';
import { Choices } from '../../../ui/choices.tsx';
import { classes } from '../../../ui/classes.ts';
import { useLatest } from '../../../ui/hooks.ts';
import { say } from '../../../ui/language.ts';
import { useDevices } from '../../context.ts';
import type { SeatControls } from '../keyboard.ts';
import { TouchButtons } from './buttons.tsx';
import { listenToGestures } from './gestures.ts';
import { NextGesture } from './hint.tsx';
import styles from './layer.module.css';
import { vibrateFor } from './vibration.ts';

/** The CSS pixels that a stage leaves to the buttons: on each side, or else below. */
export interface Room {
  readonly beside: number;
  readonly below: number;
}

/** A stage smaller than this has no room for both buttons and a field, and takes gestures. */
const LEAST_STAGE = { long: 320, across: 280 } as const;

/** Two buttons side by side, and a field with its previews and figures. */
const LEAST_PAD = 88;
const FIELD_ROOM = 250;

export function roomFor({ touch }: Settings, width: number, height: number): Room {
  const isRoomy = Math.max(width, height) >= LEAST_STAGE.long && width >= LEAST_STAGE.across;
  if (touch !== 'buttons' || !isRoomy) return { beside: 0, below: 0 };
  const fifthOf = (length: number): number => Math.round(Math.max(128, Math.min(230, length / 5)));
  if (width <= height * 1.15) return { beside: 0, below: fifthOf(height) };
  // The buttons give way to the field, down to a finger's size.
  return { beside: Math.max(LEAST_PAD, Math.min(fifthOf(width), (width - FIELD_ROOM) >> 1)), below: 0 };
}

interface Props {
  readonly feed: { readonly game: Game; readonly waitsForMove?: boolean };
  readonly seat: SeatControls | null;
  readonly room: Room;
  readonly hasGestures: boolean;
}

/** A stage's touch controls, in the scheme that the player chose. */
export function TouchLayer({ feed, seat, room, hasGestures }: Props): JSX.Element {
  const { settings } = useServices();
  const devices = useDevices();
  const layer = useRef<HTMLDivElement>(null);
  const latest = useLatest(feed);
  const hasButtons = room.beside + room.below > 0;
  const { leftHanded, gesturesLearned } = settings.value;
  const { rules } = feed.game;
  const gesturer = !hasButtons && hasGestures ? seat : null;
  useLayoutEffect(() => {
    if (!gesturer) return undefined;
    const stage = layer.current?.parentElement as HTMLElement;
    return listenToGestures(stage, { game: () => latest.current.game, key: gesturer.control }, (made) => {
      const learned = settings.peek().gesturesLearned;
      if (!learned.includes(made)) settings.change({ gesturesLearned: [...learned, made] });
    });
  }, [gesturer]);

  // A game that is only watched is not felt.
  useLayoutEffect(() => {
    const feel = (events: readonly GameEvent[]): void => vibrateFor(settings.peek(), events);
    if (seat) devices.feedback.add(feel);
    return () => void devices.feedback.delete(feel);
  }, [seat]);
  return (
    <div
      ref={layer}
      class={classes(
        styles.touch,
        seat && styles.seated,
        room.beside > 0 && styles.beside,
        leftHanded && styles.mirrored,
      )}
      data-part="touch"
      style={{ '--pad': `${room.beside + room.below}px` }}
    >
      {hasButtons && <TouchButtons rules={rules} seat={seat} />}
      {gesturer && (
        <OverField game={feed.game}>
          <NextGesture rules={rules} learned={gesturesLearned} feed={feed} />
        </OverField>
      )}
    </div>
  );
}

/** The band of the field that lies below a new piece and above its ghost on the stack. */
function freeBand({ rules: { field }, board }: Game): { top: string; bottom: string } {
  const share = (rows: number): string => `${(100 * rows) / (field.height + field.peek)}%`;
  return { top: share(field.peek + 1), bottom: share(stackHeight(board) + 2) };
}

/** Keeps its content within the stage's own field, clear of the stack, the queue and another player's board. */
function OverField({ game, children }: { readonly game: Game; readonly children: ComponentChildren }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current as HTMLDivElement;
    const layer = element.parentElement as HTMLElement;
    const field = layer.parentElement?.querySelector('[data-part=field]') as HTMLElement;
    const follow = (): void => {
      const [outer, { x, y, width, height }] = [layer, field].map((part) => part.getBoundingClientRect());
      element.style.cssText = `left:${x - outer.x}px;top:${y - outer.y}px;width:${width}px;height:${height}px`;
    };
    const sizes = new ResizeObserver(follow);
    for (const part of [layer, field]) sizes.observe(part);
    // A ghost that joins the stage can move the field without resizing it.
    const neighbours = new MutationObserver(follow);
    neighbours.observe(layer.parentElement?.parentElement as HTMLElement, { childList: true });
    return () => {
      sizes.disconnect();
      neighbours.disconnect();
    };
  }, []);
  return (
    <div ref={box} class={styles.touchTip} data-part="touch-tip">
      <div style={freeBand(game)}>{children}</div>
    </div>
  );
}

export function SchemeSwitch(): JSX.Element {
  const { settings } = useServices();
  const words = say(touchWords);
  return (
    <Choices
      label={words.scheme}
      value={settings.value.touch}
      options={TOUCH_SCHEMES.map((scheme) => [scheme, words.schemes[scheme]] as const)}
      onChange={(touch) => settings.change({ touch })}
    />
  );
}
