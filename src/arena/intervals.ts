// Confidence intervals of 95%.

export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

const Z = 1.96;
/** Student's t for 1 to 10 degrees of freedom. Beyond them, `Z + 2.6 / n` is within 0.5%. */
const T = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228];

/** Wilson's interval, which stays within 0 and 1, and is honest about a few games all won. */
export function shareOf(successes: number, trials: number): Estimate {
  if (trials === 0) return { value: 0, low: 0, high: 1 };
  const value = successes / trials;
  const widening = (Z * Z) / trials;
  const centre = (value + widening / 2) / (1 + widening);
  const reach = (Z * Math.sqrt((value * (1 - value) + widening / 4) / trials)) / (1 + widening);
  return { value, low: Math.max(0, centre - reach), high: Math.min(1, centre + reach) };
}

/** Of figures that cannot be negative. One figure alone says nothing of the spread, and gives no upper bound. */
export function meanOf(values: readonly number[]): Estimate {
  const freedom = values.length - 1;
  const value = values.reduce((sum, each) => sum + each, 0) / values.length;
  if (freedom === 0) return { value, low: 0, high: Number.POSITIVE_INFINITY };
  const variance = values.reduce((sum, each) => sum + (each - value) ** 2, 0) / freedom;
  const reach = (T[freedom - 1] ?? Z + 2.6 / freedom) * Math.sqrt(variance / values.length);
  return { value, low: Math.max(0, value - reach), high: value + reach };
}
