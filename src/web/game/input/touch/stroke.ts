/** Where a finger was, in CSS pixels and milliseconds. */
export interface Sample {
  readonly x: number;
  readonly y: number;
  readonly time: number;
}

/** One cell of a drag. */
export type Step = 'left' | 'right' | 'down';
/** What a stroke turns out to be when the finger lifts. */
export type Finish = 'tap' | 'flick-down' | 'flick-up' | null;

/** Travel is judged in stretches this long: each is wholly sideways or wholly vertical. */
const STRETCH = 4;
/** The share of a cell after which the piece follows. Above a half, so that a trembling finger moves nothing. */
const FOLLOW_AT = 0.65;
const TAP = { travel: 14, ms: 400 };
/** A flick covers `travel` within its last `ms`, at `speed` pixels a millisecond or more. */
const FLICK = { travel: 28, ms: 110, speed: 0.6 };

/** Reads one finger, from landing to lifting. It knows nothing of the game but the size of a cell. */
export class Stroke {
  readonly start: Sample;
  readonly #cell: number;
  #recent: Sample[];
  /** Where the latest stretch ended, and the cells of travel that have not yet become steps. */
  #mark: Sample;
  #across = 0;
  #down = 0;
  #isTap = true;

  constructor(start: Sample, cell: number) {
    this.start = start;
    this.#cell = cell;
    this.#recent = [start];
    this.#mark = start;
  }

  moveTo(sample: Sample): Step[] {
    this.#note(sample);
    const [dx, dy] = [sample.x - this.#mark.x, sample.y - this.#mark.y];
    if (Math.hypot(dx, dy) < STRETCH) return [];
    this.#mark = sample;
    // A thumb curls at the end of a flick. That is no wish to move.
    const isSideways = Math.abs(dx) > Math.abs(dy) && !this.#flick();
    const steps = isSideways ? this.#goAcross(dx / this.#cell) : this.#goDown(dy / this.#cell);
    if (steps.length > 0) this.#isTap = false;
    return steps;
  }

  liftAt(sample: Sample): Finish {
    this.#note(sample);
    return this.#isTap && sample.time - this.start.time < TAP.ms ? 'tap' : this.#flick();
  }

  #note(sample: Sample): void {
    this.#recent = [...this.#recent.filter(({ time }) => sample.time - time <= FLICK.ms), sample];
    if (Math.hypot(sample.x - this.start.x, sample.y - this.start.y) > TAP.travel) this.#isTap = false;
  }

  #goAcross(cells: number): Step[] {
    const steps: Step[] = [];
    this.#across += cells;
    while (Math.abs(this.#across) >= FOLLOW_AT) {
      steps.push(this.#across < 0 ? 'left' : 'right');
      this.#across -= Math.sign(this.#across);
      this.#down = 0;
    }
    return steps;
  }

  #goDown(cells: number): Step[] {
    const steps: Step[] = [];
    for (this.#down = Math.max(0, this.#down + cells); this.#down >= 1; this.#down--) {
      steps.push('down');
      this.#across = 0;
    }
    return steps;
  }

  /** The flick that the finger is making now, however it moved before. */
  #flick(): Finish {
    const last = this.#recent[this.#recent.length - 1];
    const from = this.#recent.find(({ x, y, time }) => {
      const travel = Math.abs(last.y - y);
      return travel >= Math.max(FLICK.travel, Math.abs(last.x - x), FLICK.speed * (last.time - time));
    });
    if (!from) return null;
    return last.y > from.y ? 'flick-down' : 'flick-up';
  }
}
