import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Game, GameEvent } from '../../../engine/state.ts';
import { gameWords } from '../../../i18n/game.ts';
import { narrate, survey } from '../../../present/narration.ts';
import { useKeys } from '../../ui/hooks.ts';
import { language, say } from '../../ui/language.ts';
import { useDevices } from '../context.ts';

const SURVEY_KEY = 'KeyI';

interface Props {
  readonly feed: { readonly game: Game };
  readonly isSeated: boolean;
}

/** Tells a screen reader how one stage's game goes. */
export function Announcer({ feed, isSeated }: Props): JSX.Element {
  const devices = useDevices();
  const region = useRef<HTMLDivElement>(null);
  // A new element for each sentence, or the same words twice would be read once.
  const [said, setSaid] = useState({ text: '' });
  useLayoutEffect(() => {
    const listener = (events: readonly GameEvent[], game: Game): void => {
      const text = game === feed.game && narrate(events, game, language.peek());
      if (text) setSaid({ text });
    };
    devices.feedback.add(listener);
    return () => void devices.feedback.delete(listener);
  }, [feed]);
  useLayoutEffect(() => {
    if (!isSeated) return;
    // With the focus in an application, a screen reader passes the arrow keys on. A board in a form has its own.
    if (!document.activeElement?.matches('button, input')) region.current?.focus({ preventScroll: true });
    setSaid({ text: narrate([{ kind: 'hold' }], feed.game, language.peek()) });
  }, [isSeated, feed]);
  useKeys(({ code }) => {
    const isAsked = isSeated && code === SURVEY_KEY;
    if (isAsked) setSaid({ text: survey(feed.game, language.peek()) });
    return isAsked;
  });
  return (
    <div ref={region} class="unseen" role="application" aria-label={say(gameWords).field} tabIndex={-1}>
      <div aria-live="assertive">
        <p key={said}>{said.text}</p>
      </div>
    </div>
  );
}
