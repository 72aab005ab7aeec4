import type { JSX } from 'preact';
import { gameWords } from '../../../i18n/game.ts';
import { roomWords } from '../../../i18n/room.ts';
import { say } from '../../ui/language.ts';

export default function OneDevice({ isNarrow }: { readonly isNarrow: boolean }): JSX.Element {
  const { title, pitch } = say(roomWords).oneDevice;
  return (
    <section class={isNarrow ? 'section offer one-device narrow' : 'section offer one-device'}>
      <div class="row">
        <div>
          <h2>{title}</h2>
          <p class="quiet">{pitch}</p>
        </div>
        <a class={isNarrow ? 'button primary' : 'button'} href="#/versus">
          {say(gameWords).modes.versus}
        </a>
      </div>
    </section>
  );
}
