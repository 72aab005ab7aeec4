import type { Field } from '../../../engine/rules.ts';
import { type Effect, REACH } from './layer.ts';
import { easeOut } from './lights.ts';

// Effects of many small tiles. A speck's place follows from its number and its age, so none has to be stored.

const SCATTER = Array.from({ length: 251 }, Math.random);

/** From 0 to 1, and always the same for one speck and one of its traits. */
function trait(speck: number, which: number): number {
  return SCATTER[(speck * 7 + which * 53) % SCATTER.length];
}

/** Cleared rows break up, and fly toward the nearer wall. */
export function shards(rows: readonly number[], { width }: Field, colours: readonly string[], force: number): Effect {
  const count = Math.round(rows.length * Math.min(width, 12) * (0.7 + force));
  const first = Math.floor(Math.random() * SCATTER.length);
  return {
    ms: 420 + 300 * force,
    draw(pen, age) {
      const out = easeOut(age);
      pen.globalAlpha = Math.min(1, 2.2 * (1 - age));
      for (let colour = 0; colour < colours.length; colour++) {
        pen.fillStyle = colours[colour];
        for (let speck = first + colour; speck < first + count; speck += colours.length) {
          const across = 2 * trait(speck, 0) - 1;
          const side = (0.16 + 0.26 * trait(speck, 1)) * (1 - 0.75 * age);
          const flight = Math.min(REACH - 0.5, 1 + 2.6 * force) * (0.4 + 0.6 * trait(speck, 2));
          const x = (width / 2) * (1 + across) + Math.sign(across) * flight * out;
          const y = rows[speck % rows.length] + 0.5 + (0.6 + 3.4 * force) * (trait(speck, 3) * out - 0.55 * age * age);
          pen.fillRect(x - side / 2, y - side / 2, side, side);
        }
      }
    },
  };
}

/** Tiles thrown up from the floor's two corners, which flutter down. `lean` is 1 over the field, and less beside it. */
export function confetti({ width, height }: Field, colours: readonly string[], count: number, lean: number): Effect {
  return {
    ms: 1900,
    draw(pen, whole) {
      pen.globalAlpha = Math.min(1, 3.5 * (1 - whole));
      for (let colour = 0; colour < colours.length; colour++) {
        pen.fillStyle = colours[colour];
        for (let speck = colour; speck < count; speck += colours.length) {
          const age = whole - 0.14 * trait(speck, 4);
          if (age < 0) continue;
          const out = 1 - 1 / (1 + 9 * age) ** 2;
          const inward = (trait(speck, 0) * (REACH - 1 + 0.55 * lean * width) - (REACH - 1)) * out;
          const x = (speck % 2 ? inward : width - inward) + 0.35 * age * Math.sin(9 * age + speck);
          const y = height * ((0.3 + 0.75 * trait(speck, 1)) * out - 0.38 * age * age);
          const side = 0.22 + 0.22 * trait(speck, 2);
          const turned = side * Math.cos((8 + 12 * trait(speck, 3)) * age + speck);
          pen.fillRect(x - side / 2, y - turned / 2, side, turned);
        }
      }
    },
  };
}
