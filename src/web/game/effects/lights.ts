import type { Point } from '../../../engine/piece.ts';
import type { Field } from '../../../engine/rules.ts';
import { faded } from '../board/tiles.ts';
import { type Effect, REACH } from './layer.ts';

// Effects of light. Whatever lies over the field is thin or faint, and the bright ones are outside its walls.

/** Fast at first, and then slow. */
export const easeOut = (age: number): number => 1 - (1 - age) ** 3;

/** From a colour at the first point to nothing at the second. */
function fade(pen: CanvasRenderingContext2D, colour: string, from: Point, to: Point): CanvasGradient {
  const gradient = pen.createLinearGradient(...from, ...to);
  gradient.addColorStop(0, colour);
  gradient.addColorStop(1, faded(colour, 0));
  return gradient;
}

/** A piece as it locks. */
export function glow(cells: readonly Point[]): Effect {
  return {
    ms: 150,
    draw(pen, age) {
      pen.globalAlpha = (1 - age) * 0.5;
      pen.fillStyle = '#ffffff';
      for (const [x, y] of cells) pen.fillRect(x, y, 1, 1);
    },
  };
}

/** The air above a piece that was dropped. */
export function trail(cells: readonly Point[], rows: number, colour: string): Effect {
  const tops = cells.filter(([x, y]) => !cells.some((other) => other[0] === x && other[1] > y));
  const end = Math.max(...tops.map(([, y]) => y)) + 1 + Math.min(rows, 7);
  let paint: CanvasGradient | undefined;
  return {
    ms: 170,
    draw(pen, age) {
      paint ??= fade(pen, colour, [0, tops[0][1]], [0, end]);
      pen.globalAlpha = (1 - age) * 0.35;
      pen.fillStyle = paint;
      for (const [x, y] of tops) pen.fillRect(x, y + 1, 1, end - y - 1);
    },
  };
}

/** Cleared rows, closing to a line. */
export function bands(rows: readonly number[], { width }: Field, colour: string): Effect {
  return {
    ms: 240,
    draw(pen, age) {
      const thickness = (1 - age) ** 2;
      pen.globalAlpha = (1 - age) * 0.45;
      pen.fillStyle = colour;
      for (const y of rows) pen.fillRect(0, y + (1 - thickness) / 2, width, thickness);
      pen.globalAlpha = 1 - age;
      pen.fillStyle = '#ffffff';
      for (const y of rows) pen.fillRect(0, y + 0.5 - 0.08 * thickness, width, 0.16 * thickness);
    },
  };
}

/** Cleared rows, shooting out through both walls. */
export function beams(rows: readonly number[], { width }: Field, colour: string): Effect {
  let paints: CanvasGradient[] | undefined;
  return {
    ms: 520,
    draw(pen, age) {
      paints ??= [fade(pen, colour, [0, 0], [-REACH, 0]), fade(pen, colour, [width, 0], [width + REACH, 0])];
      const length = REACH * easeOut(Math.min(1, 0.15 + 2 * age));
      const thickness = 0.85 * (1 - age) ** 1.5;
      pen.globalAlpha = 0.9 - 0.5 * age;
      paints.forEach((paint, side) => {
        pen.fillStyle = paint;
        for (const y of rows) pen.fillRect(side ? width : -length, y + (1 - thickness) / 2, length, thickness);
      });
    },
  };
}

/** The walls, lit from outside. With `isMoving` the light runs up them. */
export function walls({ width, height }: Field, colour: string, weight: number, isMoving: boolean): Effect {
  const depth = 0.4 + 1.3 * weight;
  let paints: CanvasGradient[] | undefined;
  return {
    ms: 450 + 550 * weight,
    draw(pen, age) {
      paints ??= [fade(pen, colour, [0, 0], [-depth, 0]), fade(pen, colour, [width, 0], [width + depth, 0])];
      const top = isMoving ? height * easeOut(Math.min(1, 0.05 + 2.2 * age)) : height;
      pen.globalAlpha = 0.5 * (1 - age) ** 2;
      paints.forEach((paint, side) => {
        pen.fillStyle = paint;
        pen.fillRect(side ? width : -depth, 0, depth, top);
      });
      pen.globalAlpha = 1 - age * age;
      pen.fillStyle = colour;
      pen.fillRect(-0.14, 0, 0.14, top);
      pen.fillRect(width, 0, 0.14, top);
      pen.fillRect(-0.14, -0.14, width + 0.28, 0.14);
    },
  };
}

/** Three arcs that whirl out from a spin. */
export function whirl([x, y]: Point, colour: string, radius: number): Effect {
  return {
    ms: 480,
    draw(pen, age) {
      const out = easeOut(age);
      pen.globalAlpha = 1 - age;
      pen.strokeStyle = colour;
      pen.lineCap = 'round';
      pen.lineWidth = 0.04 + 0.24 * (1 - age);
      for (let arc = 0; arc < 3; arc++) {
        const from = (arc * 2 * Math.PI) / 3 - out * 4;
        pen.beginPath();
        pen.arc(x, y, 0.9 + radius * out, from, from + 1.5 - 0.9 * age);
        pen.stroke();
      }
    },
  };
}

/** A ring that spreads over an empty field. */
export function ripple({ width, height }: Field, colour: string, delay: number): Effect {
  return {
    ms: 900,
    draw(pen, whole) {
      const age = (whole - delay) / (1 - delay);
      if (age < 0) return;
      pen.globalAlpha = 0.8 * (1 - age) ** 2;
      pen.strokeStyle = colour;
      pen.lineWidth = 0.05 + 0.35 * (1 - age);
      pen.beginPath();
      pen.arc(width / 2, height / 2, (Math.min(width, height) / 2 + REACH - 0.5) * (0.35 + 0.65 * easeOut(age)), 0, 7);
      pen.stroke();
    },
  };
}

/** A line of light that rises through the field, for a new level. */
export function sweep({ width, height }: Field, colour: string): Effect {
  return {
    ms: 750,
    draw(pen, age) {
      const y = height * (1 - (1 - age) ** 2);
      const strength = Math.min(1, 4 * (1 - age));
      pen.fillStyle = fade(pen, colour, [0, y], [0, y - 3]);
      pen.globalAlpha = 0.22 * strength;
      pen.fillRect(0, Math.max(0, y - 3), width, Math.min(3, y));
      pen.fillStyle = colour;
      pen.globalAlpha = 0.9 * strength;
      pen.fillRect(-0.6, y - 0.04, width + 1.2, 0.08);
    },
  };
}
