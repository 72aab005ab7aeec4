type Target = { readonly atLeast: number } | { readonly atMost: number };

/** Prints one figure and, if it has a target, whether it met it. */
export function report(label: string, value: number, unit = '', target?: Target): void {
  const figure = `${value.toLocaleString('en-US', { maximumSignificantDigits: value < 100 ? 3 : 4 })} ${unit}`;
  const isMet = !target || ('atLeast' in target ? value >= target.atLeast : value <= target.atMost);
  const bound = target && ('atLeast' in target ? `≥ ${target.atLeast}` : `≤ ${target.atMost}`);
  console.log(`  ${label.padEnd(58)} ${figure.padEnd(22)} ${bound ? `${isMet ? 'meets' : 'MISSES'} ${bound}` : ''}`);
}

export function percentile(values: readonly number[], percent: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor((sorted.length * percent) / 100))];
}

export function milliseconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Processor time, collector included, which other programs disturb less than they do the clock. */
export function cpuMs(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}
