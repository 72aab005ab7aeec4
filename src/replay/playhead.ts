export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8] as const;

/** A place in a recording, which moves with real time while it plays. Each `now` is real milliseconds. */
export class Playhead {
  readonly start: number;
  readonly end: number;
  speed: number = 1;
  /** Keeps the fractions of a millisecond that slow speeds would otherwise lose. */
  #exactTime: number;
  /** The real time of the latest tick, or `null` while paused. */
  #tickedAt: number | null = null;

  constructor(start: number, end: number) {
    this.start = start;
    this.end = end;
    this.#exactTime = start;
  }

  get time(): number {
    return Math.floor(this.#exactTime);
  }

  get playing(): boolean {
    return this.#tickedAt !== null;
  }

  /** At the end, starts over. */
  play(now: number): void {
    if (this.time >= this.end) this.seek(this.start);
    this.#tickedAt = now;
  }

  pause(): void {
    this.#tickedAt = null;
  }

  toggle(now: number): void {
    if (this.playing) this.pause();
    else this.play(now);
  }

  /** To the next speed up (1) or down (-1), if there is one. */
  changeSpeed(by: number): void {
    const speeds: readonly number[] = SPEEDS;
    this.speed = speeds[speeds.indexOf(this.speed) + by] ?? this.speed;
  }

  seek(time: number): void {
    this.#exactTime = Math.max(this.start, Math.min(this.end, time));
  }

  /** Moves on by the real time since the last tick, and pauses at the end. */
  tick(now: number): void {
    if (this.#tickedAt === null || now < this.#tickedAt) return;
    this.#exactTime = Math.min(this.end, this.#exactTime + (now - this.#tickedAt) * this.speed);
    this.#tickedAt = this.time < this.end ? now : null;
  }
}
