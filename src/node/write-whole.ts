import { closeSync, fsyncSync, openSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { explained } from './system-error.ts';

/** The mode of a file that holds a secret. */
export const PRIVATE = 0o600;

/** A file that is written beside its place, and takes that place only once it is complete. */
export class Draft {
  readonly #path: string;
  readonly #file: number;
  /** `null` for a device or a pipe, which cannot be replaced and is written to directly. */
  #move: { readonly from: string; readonly to: string } | null = null;
  #isOpen = true;

  /** With no `mode`, it has that of the file that it replaces. */
  constructor(path: string, mode?: number) {
    this.#path = path;
    this.#file = this.#explaining(() => {
      const old = statSync(path, { throwIfNoEntry: false });
      if (old && !old.isFile()) return openSync(path, 'w');
      const to = old ? realpathSync(path) : path;
      this.#move = { from: `${to}.${Math.random().toString(36).slice(2)}.tmp`, to };
      return openSync(this.#move.from, 'wx', mode ?? old?.mode);
    });
  }

  /** `writeFileSync` goes on after a short write, and so meets the error that `writeSync` hides. */
  write(data: string | Uint8Array): void {
    this.#explaining(() => writeFileSync(this.#file, Buffer.from(data)));
  }

  finish({ flush = true } = {}): void {
    this.#explaining(() => {
      if (this.#move && flush) fsyncSync(this.#file);
      this.#close();
      if (this.#move) renameSync(this.#move.from, this.#move.to);
      this.#move = null;
    });
  }

  /** Does nothing after `finish`. */
  discard(): void {
    this.#close();
    if (this.#move) rmSync(this.#move.from, { force: true });
  }

  #close(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    closeSync(this.#file);
  }

  /** Errors name the file that was asked for, not its draft. */
  #explaining<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw explained(Object.assign(error as Error, { path: this.#path }));
    }
  }
}

/** Whenever the process dies or the disk fills, the file holds all of the old data or all of the new. */
export function writeWhole(
  path: string,
  data: string | Uint8Array,
  { flush = true, mode }: { flush?: boolean; mode?: number } = {},
): void {
  const draft = new Draft(path, mode);
  try {
    draft.write(data);
    draft.finish({ flush });
  } finally {
    draft.discard();
  }
}
