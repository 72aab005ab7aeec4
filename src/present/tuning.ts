import type { Language } from '../i18n/language.ts';
import { versusWords } from '../i18n/versus.ts';
import { LADDER, ratingOfRung } from '../modes/ladder.ts';
import { type Level, PRESETS, TUNING_RANGES, type Tuning } from '../modes/opponent.ts';
import type { Settings } from '../records/settings.ts';
import { tuningFor } from '../session/versus.ts';

/** Pieces a minute. Each is about an eighth more than the last, and the levels' own are among them. */
const SPEEDS = [24, 30, 36, 42, 48, 54, 64, 72, 84, 96, 108, 120, 138, 156, 180, 210, 240, 270, 300, 340];
const SKILLS = Array.from({ length: TUNING_RANGES.skill[1] }, (_, index) => index + 1);

/** A slider of the computer's. Each stop has the change of settings that picks it. */
export interface TuningSlider {
  readonly label: string;
  readonly stops: readonly (readonly [change: Partial<Settings>, text: string])[];
  readonly chosen: number;
}

/** Picking a level puts the sliders back on it. */
export function choosing(opponent: Settings['opponent']): Partial<Settings> {
  return { opponent, opponentSpeed: null, opponentSkill: null };
}

export function tuningSliders(level: Level, settings: Settings, language: Language): TuningSlider[] {
  const words = versusWords[language].tuning;
  const { speed, skill }: Tuning = tuningFor(level, settings) ?? PRESETS[level];
  return [
    {
      label: words.speed,
      stops: SPEEDS.map((stop) => [{ opponentSpeed: stop }, words.piecesASecond((stop / 60).toFixed(1))]),
      chosen: SPEEDS.findIndex((stop) => stop >= speed),
    },
    {
      label: words.skill,
      stops: SKILLS.map((stop) => [{ opponentSkill: stop }, `${stop}/${SKILLS.length}`]),
      chosen: skill - 1,
    },
  ];
}

/** How strong a rung of the ladder is, in one line. */
export function rungStrength(rung: number, language: Language): string {
  return versusWords[language].ladder.strength(LADDER[rung - 1].attack, ratingOfRung(rung));
}
