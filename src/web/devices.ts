import { effect, signal } from '@preact/signals';
import { localProblem } from '../words/problems/local.ts';
import { reportProblem } from './notices.ts';
import { isTouch } from './state.ts';

/** The touch controls, on a device that has a finger to play with. */
export const touchControls = signal<typeof import('./input/touch/layer.tsx') | null>(null);

function start(loading: Promise<unknown>): void {
  loading.catch(() => reportProblem(localProblem.notLoaded()));
}

async function loadTouch(): Promise<void> {
  touchControls.value ??= await import('./input/touch/layer.tsx');
}

/** Loads the code for each device when that device shows itself. */
export function watchForDevices(): void {
  effect(() => void (isTouch.value && start(loadTouch())));
  // A laptop's main pointer is its mouse, even if its screen takes touches.
  addEventListener('pointerdown', ({ pointerType }) => pointerType === 'touch' && start(loadTouch()));
}
