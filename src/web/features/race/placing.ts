import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Field } from '../../../engine/rules.ts';
import { type Box, freeSpot } from './free-spot.ts';

// A ghost takes whatever room the stage has left, so that the player's field is as large as in any game.

const TAKEN = `[data-part=field], [data-part=title], [data-part=touch-pad], [data-part=pieces] > *,
  [data-part=notes] > *, [data-part=stage] dl, :scope > button`;
/** In CSS pixels. */
const LEAST_WIDTH = 38;
const LABELS = 36;
const LABELS_WIDTH = 72;
const MARGIN = 6;
/** A ghost's cell is at most this share of the player's. */
const LARGEST = 0.5;

/** In CSS pixels, within the play screen. */
export interface Place {
  readonly cell: number;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  /** In a low, long spot, the text stands beside the board and leaves it the whole height. */
  readonly hasTextBeside: boolean;
}

function placeIn(screen: Element, { width: columns, height, peek }: Field): Place | null {
  const bounds = screen.getBoundingClientRect();
  const field = (screen.querySelector('[data-part=field]') as Element).getBoundingClientRect();
  const taken = [...screen.querySelectorAll(TAKEN)].map((part) => part.getBoundingClientRect());
  const rows = height + peek;
  const cellUnderText = ({ left, top, right, bottom }: Box): number =>
    Math.min(
      right - left < LEAST_WIDTH + MARGIN ? 0 : (right - left - 2 * MARGIN) / columns,
      (bottom - top - 2 * MARGIN - LABELS) / rows,
      (field.width / columns) * LARGEST,
    );
  const cellBesideText = ({ left, top, right, bottom }: Box): number =>
    Math.min(
      (right - left - 2 * MARGIN - LABELS_WIDTH) / columns,
      bottom - top < LABELS + 2 * MARGIN ? 0 : (bottom - top - 2 * MARGIN) / rows,
      (field.width / columns) * LARGEST,
    );
  const cellIn = (box: Box): number => Math.max(cellUnderText(box), cellBesideText(box));
  // Feats are called out on the left. Among equal spots, the nearest wins.
  const worth = (box: Box): number =>
    cellIn(box) * (box.right <= field.left ? 0.7 : 1) - Math.abs(box.left - field.right) / 1000;
  const spot = freeSpot(
    bounds,
    taken.filter(({ width, height }) => width * height > 0),
    worth,
  );
  if (!spot || cellIn(spot) <= 0) return null;
  const cell = cellIn(spot);
  const hasTextBeside = cell > cellUnderText(spot);
  const [width, tall] = hasTextBeside
    ? [cell * columns + LABELS_WIDTH, Math.max(LABELS, cell * rows)]
    : [Math.max(LEAST_WIDTH, cell * columns), cell * rows + LABELS];
  const within = (least: number, wanted: number, most: number): number => Math.max(least, Math.min(most, wanted));
  const gap = Math.min((spot.right - spot.left - width) / 2, 2 * cell);
  const left = within(spot.left + gap, field.right - width, spot.right - gap - width);
  const top = within(spot.top + MARGIN, field.bottom - tall, spot.bottom - MARGIN - tall);
  return { cell, width, hasTextBeside, left: left - bounds.left, top: top - bounds.top };
}

/** Where a child of the play screen can show a small board with two lines of text, as the stage now lies. */
export function usePlace(child: RefObject<HTMLElement | null>, field: Field): Place | null {
  const [place, setPlace] = useState<Place | null>(null);
  useLayoutEffect(() => {
    const screen = child.current?.parentElement as HTMLElement;
    const stage = screen.querySelector('[data-part=stage]') as HTMLElement;
    const measure = (): void => setPlace(placeIn(screen, field));
    const sizes = new ResizeObserver(measure);
    for (const part of [screen, ...screen.querySelectorAll(TAKEN)]) sizes.observe(part);
    // The stage can also move its parts without resizing them, as when touch buttons come.
    const layouts = new MutationObserver(measure);
    layouts.observe(stage, { attributes: true });
    return () => {
      sizes.disconnect();
      layouts.disconnect();
    };
  }, [field]);
  return place;
}
