import { signal } from '@preact/signals';

/** `#/replay/abc` is the screen `replay` with the argument `abc`. A hash needs no help from the host. */
export interface Route {
  readonly name: string;
  readonly arg: string;
}

export interface ScreenProps {
  readonly arg: string;
}

function currentRoute(): Route {
  const [name, ...rest] = location.hash.replace(/^#\/?/, '').split('/');
  return { name: name || 'home', arg: rest.join('/') };
}

export const route = signal(currentRoute());

function followHash(): void {
  const next = currentRoute();
  if (next.name !== route.peek().name || next.arg !== route.peek().arg) route.value = next;
}
addEventListener('hashchange', followHash);

/** Shows a screen at once, such as `go('replay/abc')`. The empty path is home. */
export function go(path: string, how: 'push' | 'replace' = 'push'): void {
  if (location.hash === `#/${path}`) return;
  history[`${how}State`](null, '', `#/${path}`);
  followHash();
}
