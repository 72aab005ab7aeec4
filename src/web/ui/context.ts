import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Media } from '../platform/media.ts';
import type { Router } from '../platform/router.ts';
import type { Keyboard } from './keyboard.ts';
import type { Notices } from './notices.ts';

/** What any control may use. */
export interface Ui {
  readonly router: Router;
  readonly media: Media;
  readonly keyboard: Keyboard;
  readonly notices: Notices;
}

export const UiContext = createContext<Ui | null>(null);

export function useUi(): Ui {
  return useContext(UiContext) as Ui;
}
