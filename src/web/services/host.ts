import { signal } from '@preact/signals';
import { findHost } from '../../net/api.ts';
import type { Caller } from '../../net/call-parts.ts';
import { askHall, type HallAnswer, type HallCall, type HallRequest } from '../../net/hall-calls.ts';
import type { HostInfo } from '../../net/messages.ts';
import { hashSecret, randomSecret } from '../../records/secret.ts';
import type { Needs } from './data.ts';
import { refresh } from './queries.ts';

const PASS_KEY = 'fangkuai-seat-pass';

/** The host that served the page, which is the only one that it talks to. A query that asks it has a key that starts with `host`. */
export class Host {
  readonly url: string;
  readonly isLoopback: boolean;
  /**
   * Whether the page came from `fangkuai host`, known with no request. A service worker may have kept the page from
   * another server at this address, so having met a host counts too, and `find` has the last word.
   */
  readonly isPresent = signal(false);
  /** Says which seat is this tab's, and outlives a reload. */
  readonly pass: string;
  readonly #needs: Needs<'browser' | 'players' | 'queries'>;

  constructor(needs: Needs<'browser' | 'players' | 'queries'>) {
    const { browser, players } = needs;
    this.#needs = needs;
    this.url = browser.hostUrl;
    this.isLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(this.url).hostname);
    this.isPresent.value = browser.isFromHost || players.all.peek().some(({ isOnHost }) => isOnHost);
    this.pass = browser.tabValue(PASS_KEY) ?? randomSecret();
  }

  readonly find = async (): Promise<HostInfo> => {
    try {
      const info = await findHost(this.url);
      this.isPresent.value = true;
      return info;
    } catch (error) {
      if (Object(error).code === 'notAHost') this.isPresent.value = false;
      throw error;
    }
  };

  /** For a page that a service worker has kept, perhaps from another server at the same address. */
  recheck(): void {
    if (navigator.serviceWorker?.controller) this.find().catch(() => {});
  }

  ask<Call extends HallCall>(call: Call, request: HallRequest<Call>): Promise<HallAnswer<Call>> {
    return askHall(this.url, call, request);
  }

  /** This tab has changed something on the host, so the screens ask again. */
  announceChange(): void {
    refresh(this.#needs.queries, 'host');
  }

  /** Where other devices find the host, or `null` if they cannot. */
  publicAddress({ address }: HostInfo): string | null {
    return this.isLoopback ? address : this.url;
  }

  /** Says who is asking: the current player, unless another is named. */
  caller(id?: string): Caller {
    const { players } = this.#needs;
    const { secret, name } = (id && players.find(id)) || players.current.value;
    return { secret: secret ?? this.pass, name };
  }

  /** The caller for a request that the host will remember the player by. From then on it hears of their changes. */
  register(id = this.#needs.players.saveCurrent().id): Caller {
    this.#needs.players.change(id, (player) => ({ ...player, isOnHost: true }));
    return this.caller(id);
  }

  /** What a room knows this tab's player by. A seat is not handed on to the next player in the tab. */
  seatKeys(): { readonly secret: string; readonly pass: string } {
    const { secret } = this.register();
    this.#needs.browser.tabValue(PASS_KEY, this.pass);
    return { secret, pass: hashSecret(this.pass + secret) };
  }
}
