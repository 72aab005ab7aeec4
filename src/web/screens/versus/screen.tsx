import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { go, type ScreenProps } from '../../router.ts';
import { type Bout, startBout } from './bout.ts';
import { Duel } from './duel.tsx';
import { Lobby } from './lobby.tsx';
import './versus.css';

/** It outlives a visit to its replay or its review. */
const bout = signal<Bout | null>(null);

function start(): void {
  bout.peek()?.stop();
  bout.value = startBout();
  go('versus/match');
}

/** `#/versus` is the choice of an opponent, and `#/versus/match` the match. */
export default function Versus({ arg }: ScreenProps): JSX.Element {
  const shown = arg === 'match' ? bout.value : null;
  useLayoutEffect(() => void (shown || go('versus', 'replace')), [arg]);
  if (shown) return <Duel key={shown} bout={shown} onRematch={start} />;
  return <Lobby onStart={start} canContinue={bout.value?.session.status === 'paused'} />;
}
