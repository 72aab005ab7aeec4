import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { ID } from '../../data/id.ts';
import { checkFormat, validate } from '../../data/validate.ts';
import { digest } from '../../engine/hash.ts';
import { dataPath, loadOptional, writeStored } from '../../node/data-folder.ts';
import { randomId } from './database.ts';
import { isPostgres, placeName } from './place.ts';
import type { EndedBattle, RatedBattle, RatingChanges } from './ratings.ts';

const FORMAT = 'fangkuai-battle';
const VERSION = 1;
const RETRY_MS = 1000;

const members = v.array(v.object({ device: v.string(), name: v.string() }));
const BattleSchema = v.object({
  id: v.pipe(v.string(), v.regex(ID)),
  date: v.number(),
  battle: v.array(v.object({ place: v.number(), members })),
});

function parseBattle(json: unknown): EndedBattle {
  checkFormat(json, FORMAT, VERSION);
  return validate(BattleSchema, json);
}

/** Battles that wait for the database, oldest first. Each is also a file, so that it outlasts the process. */
export class BattleQueue {
  readonly #folder: string;
  readonly #rate: (battle: EndedBattle) => Promise<RatingChanges>;
  readonly #waiting: EndedBattle[] = [];
  readonly #changes = new WeakMap<EndedBattle, RatingChanges>();
  #rating: Promise<void> | null = null;
  #retry: NodeJS.Timeout | undefined;
  #isStopped = false;

  constructor(place: string, rate: (battle: EndedBattle) => Promise<RatingChanges>) {
    // Hosts that share a data folder may have different databases.
    this.#folder = isPostgres(place) ? dataPath(`battles-${digest(placeName(place))}`) : `${place}-battles`;
    this.#rate = rate;
  }

  /** Takes up the battles that an earlier process left. */
  resume(): Promise<void> {
    const names = existsSync(this.#folder) ? readdirSync(this.#folder).filter((name) => name.endsWith('.json')) : [];
    const report = ({ message }: Error): void => console.error(message);
    const left = names.flatMap((name) => loadOptional(join(this.#folder, name), parseBattle, report) ?? []);
    this.#waiting.push(...left.sort((a, b) => a.date - b.date));
    return this.#rateAll();
  }

  /** Fails if the battle cannot be rated now. It is then tried again until it is. */
  async add(battle: RatedBattle, date: number): Promise<RatingChanges> {
    const ended = { id: randomId(), date, battle };
    this.#waiting.push(ended);
    try {
      writeStored(this.#pathOf(ended), JSON.stringify({ format: FORMAT, version: VERSION, ...ended }));
    } catch {
      // On a full or read-only disk it waits in memory alone.
    }
    // A run that was just ending has missed it.
    while (this.#waiting.includes(ended)) await this.#rateAll();
    return this.#changes.get(ended) ?? new Map();
  }

  stop(): void {
    this.#isStopped = true;
    clearTimeout(this.#retry);
  }

  #rateAll(): Promise<void> {
    clearTimeout(this.#retry);
    this.#rating ??= this.#rateInOrder().finally(() => {
      this.#rating = null;
      if (this.#waiting.length === 0 || this.#isStopped) return;
      this.#retry = setTimeout(() => this.#rateAll().catch(() => {}), RETRY_MS);
    });
    return this.#rating;
  }

  async #rateInOrder(): Promise<void> {
    for (let [next] = this.#waiting; next; [next] = this.#waiting) {
      this.#changes.set(next, await this.#rate(next));
      this.#waiting.shift();
      rmSync(this.#pathOf(next), { force: true });
    }
  }

  #pathOf({ id }: EndedBattle): string {
    return join(this.#folder, `${id}.json`);
  }
}
