import { parseJson } from '../data/validate.ts';
import { InputError } from '../i18n/problem.ts';
import { isSolo } from '../modes/setup.ts';
import { parseReplay, type ReplayJson } from '../replay/format.ts';
import { runWithoutBlocking } from '../replay/steps.ts';
import type { Entry, GameRecord } from './entry.ts';
import { nameKey } from './name.ts';
import { placementsOf, resembles } from './placements.ts';
import type { GameStore } from './store.ts';

export interface Copy {
  readonly copy: Entry;
  readonly original: Entry;
}

interface Game {
  readonly id: string;
  readonly player: string;
}

const seedIn = (replay: string): number => (parseJson(replay) as ReplayJson).setup.seed;

/** Notes the games of an import, and then says which of them resemble another player's. */
export class CopyFinder {
  readonly #store: GameStore;
  /** By game id. */
  readonly #seeds = new Map<string, number>();
  readonly #players = new Set<string>();

  constructor(store: GameStore) {
    this.#store = store;
  }

  note({ entry, replay }: GameRecord): void {
    this.#seeds.set(entry.id, seedIn(replay));
    this.#players.add(nameKey(entry.name));
  }

  /** Call it once the noted games are stored. A game that was there before them, or else is older, is the original. */
  async *find(): AsyncGenerator<Copy> {
    if (this.#seeds.size === 0) return;
    for (const games of await this.#bySeed()) {
      if (new Set(games.map(({ player }) => player)).size < 2) continue;
      const earlier: { entry: Entry; keys: string; placements: string }[] = [];
      for (const { id, player } of games) {
        const entry = await this.#store.entry(id);
        const text = entry && (await this.#replayText(entry));
        const replay = text && parseReplay(parseJson(text));
        if (!replay || !isSolo(replay.setup)) continue;
        const placements = await runWithoutBlocking(placementsOf(replay));
        const { entries } = replay.logs[0][0];
        // However plain a game is, nobody else presses its keys in the same milliseconds.
        const keys = entries.length > 2 ? JSON.stringify(entries.slice(0, 100)) : id;
        const original = earlier.find(
          (other) =>
            nameKey(other.entry.name) !== player && (other.keys === keys || resembles(placements, other.placements)),
        );
        if (original && this.#seeds.has(id)) yield { copy: entry, original: original.entry };
        earlier.push({ entry, keys, placements: placements.text });
      }
    }
  }

  /** For each seed of the import, the stored games that have it, with the imported ones last. */
  async #bySeed(): Promise<Game[][]> {
    const groups = new Map<number, Game[]>(Array.from(this.#seeds.values(), (seed) => [seed, []]));
    for await (const entry of this.#store.oldestFirst()) {
      const { id } = entry;
      const player = nameKey(entry.name);
      // The usual import is one player's own, and then their other replays need not be read.
      const isNeeded = !this.#seeds.has(id) && (this.#players.size > 1 || !this.#players.has(player));
      const text = isNeeded && (await this.#replayText(entry));
      groups.get(text ? seedIn(text) : (this.#seeds.get(id) ?? -1))?.push({ id, player });
    }
    const isImported = ({ id }: Game): number => Number(this.#seeds.has(id));
    return Array.from(groups.values(), (games) => games.sort((a, b) => isImported(a) - isImported(b)));
  }

  /** A game whose replay is lost cannot be compared. */
  #replayText(entry: Entry): Promise<string | null> {
    return this.#store.replayText(entry).catch((error) => (error instanceof InputError ? null : Promise.reject(error)));
  }
}
