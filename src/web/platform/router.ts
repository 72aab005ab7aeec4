import { signal } from '@preact/signals';

/** `#/replay/abc` is the screen `replay` with the argument `abc`. A hash needs no help from the host. */
export interface Route {
  readonly name: string;
  readonly arg: string;
}

export type ScreenProps = Pick<Route, 'arg'>;

/** Plain data that Back, and a reload, give to a screen again. */
type ScreenState = Record<string, unknown>;

/** `up` leaves for a screen above this one, from where Back does not lead here again. */
type Move = 'push' | 'replace' | 'up';

/** A link copied out of a sentence often brings the marks that followed it, plain or escaped. */
export function withoutPunctuation(text: string): string {
  return text.replace(/(?:[\])>.,;:!'"、。，；：！？）】」”]|%(?:22|3E|E3%80%..|EF%BC%..|E2%80%..)){1,9}$/i, '');
}

/** The path of a screen whose arguments are any text. */
export function pathOf(screen: string, ...names: readonly string[]): string {
  const path = [screen, ...names.map(encodeURIComponent)].join('/');
  return withoutPunctuation(path) === path ? path : `${path}/`;
}

/** A link to one of the game's screens, without the query that the page was opened with. */
export function linkTo(path: string): string {
  return `${location.origin}${location.pathname}#/${path}`;
}

function currentRoute(): Route {
  const [name, ...rest] = withoutPunctuation(location.hash).replace(/^#\/?/, '').split('/');
  return { name: name || 'home', arg: rest.join('/') };
}

export class Router {
  readonly route = signal(currentRoute());
  /** The screens that led here, and then this one. Each entry of the browser's history holds its own list. */
  #screens: readonly { readonly path: string; readonly state: ScreenState }[] = [];

  constructor() {
    // People also put parameters last, as in `#/practice?rules=nes`. They move to their place.
    const [, screen, parameters] = /^(#\/?\w*)\?(.*)/.exec(location.hash) ?? [];
    if (screen)
      history.replaceState(null, '', `${location.search ? `${location.search}&` : '?'}${parameters}${screen}`);
    this.#follow('push');
    addEventListener('popstate', () => this.#follow('push'));
  }

  /** Shows a screen at once, such as `go('replay/abc')`. The empty path is home. */
  go(path: string, how: Move = 'push', state: ScreenState = {}): void {
    if (location.hash !== `#/${path}`) {
      history[how === 'replace' ? 'replaceState' : 'pushState'](null, '', `#/${path}`);
      this.#follow(how, state);
    }
  }

  /** Where the player came from or, if the page opened on this screen, the one `above` it. */
  backPath(above: string): string {
    return this.#screens.at(-2)?.path ?? above;
  }

  goBack(above: string): void {
    this.go(this.backPath(above), 'up');
  }

  get state(): ScreenState {
    return this.#screens[this.#screens.length - 1].state;
  }

  saveState(values: ScreenState): void {
    Object.assign(this.state, values);
    history.replaceState({ screens: this.#screens }, '');
  }

  #follow(how: Move, state: ScreenState = {}): void {
    const [next, screens] = [currentRoute(), this.#screens];
    const path = next.name === 'home' ? '' : `${next.name}${next.arg && `/${next.arg}`}`;
    const known = screens.findIndex((screen) => screen.path === path);
    const before = path === '' || how === 'up' ? [] : how === 'push' ? screens : screens.slice(0, -1);
    if (screens.length > 0) this.state.scroll = scrollY;
    this.#screens =
      history.state?.screens ?? (known < 0 ? [...before, { path, state: {} }] : screens.slice(0, known + 1));
    this.saveState(state);
    if (next.name !== this.route.peek().name || next.arg !== this.route.peek().arg) this.route.value = next;
  }
}

/** The names in the argument of a path that `pathOf` made. */
export function namesIn(arg: string): string[] {
  return arg.split('/').filter(Boolean).map(decoded);
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
