import { parseJson } from '../../data/validate.ts';
import { recordsProblem } from '../../i18n/problems/records.ts';
import type { Entry } from '../../records/entry.ts';
import { parseLink } from '../../records/links/replay.ts';
import { parseReplay } from '../../replay/format.ts';
import type { Replay } from '../../replay/replay.ts';
import type { Needs } from './data.ts';

const HELD = 'held-';
const HOSTED = 'host-';

type Credit = Pick<Entry, 'name' | 'date'>;

export function isStoredId(id: string): boolean {
  return /^[0-9a-f]{12}$/.test(id);
}

/** Whether an id means something only in the browser that made it. */
export function isLocalId(id: string): boolean {
  return isStoredId(id) || id.startsWith(HELD);
}

/** The id of a game in the host's hall of fame. Its replay is asked for each time, and never stored. */
export function hostedId({ id }: { readonly id: string }): string {
  return HOSTED + id;
}

/** The id in `#/replay/<id>` is a stored game's, a link, a host's game's, or that of a replay that only this page holds. */
export class Replays {
  readonly #needs: Needs<'records' | 'host'>;
  readonly #held = new Map<string, Replay>();
  /** Who played the host's replays that this page has loaded. */
  readonly #credits = new Map<string, Credit>();

  constructor(needs: Needs<'records' | 'host'>) {
    this.#needs = needs;
  }

  /** An id for a replay that is not stored. It lasts until the page is closed. */
  hold(replay: Replay): string {
    // The time keeps an address from an earlier visit from finding another replay.
    const id = `${HELD}${Date.now().toString(36)}-${this.#held.size}`;
    this.#held.set(id, replay);
    return id;
  }

  /** The replay's stated result is yet to be checked. */
  async load(id: string): Promise<Replay> {
    const { records, host } = this.#needs;
    if (isStoredId(id)) return records.replay(id);
    if (id.startsWith(HOSTED)) {
      await host.find();
      const { text, ...credit } = await host.ask('replay', {
        id: id.slice(HOSTED.length),
        secret: host.caller().secret,
      });
      this.#credits.set(id, credit);
      return parseReplay(parseJson(text));
    }
    const replay = id.startsWith(HELD) ? this.#held.get(id) : await parseLink(id);
    if (!replay) throw recordsProblem.noLongerHeld();
    return replay;
  }

  /** The name and date of a stored game, or of a host's once it has loaded. A link or a file has none. */
  async credit(id: string): Promise<Credit | null> {
    return isStoredId(id) ? this.#needs.records.entry(id) : (this.#credits.get(id) ?? null);
  }
}
