import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { roomWords } from '../../../i18n/room.ts';
import { PHRASES } from '../../../net/messages.ts';
import type { RoomConnection } from '../../../net/room-connection.ts';
import { phraseText, readyText, roomStatus } from '../../../present/room.ts';
import { Button } from '../../ui/button.tsx';
import { useEnter } from '../../ui/hooks.ts';
import { language, say } from '../../ui/language.ts';
import styles from './room.module.css';

// What both the lobby and a match's result show.

export interface RoomProps {
  readonly connection: RoomConnection;
  /** Goes up when the client changes, which it does in place. */
  readonly version: number;
}

const COUNT_EVERY_MS = 250;

export function Status({ connection: { client } }: RoomProps): JSX.Element {
  const [, setTime] = useState(0);
  const isCounting = client.startsIn(performance.now()) !== null;
  useEffect(() => {
    const timer = isCounting ? setInterval(() => setTime(performance.now()), COUNT_EVERY_MS) : undefined;
    return () => clearInterval(timer);
  }, [isCounting]);
  return (
    <p class={styles.roomStatus} role={isCounting ? 'timer' : 'status'}>
      {roomStatus(client, performance.now(), language.value)}
    </p>
  );
}

/** Enter presses it. */
export function ReadyButton({ connection: { client }, text }: RoomProps & { readonly text: string }): JSX.Element {
  const isReady = client.me?.isReady ?? false;
  const toggle = (): void => client.send('ready', !isReady);
  useEnter(toggle);
  return (
    <Button isPrimary={!isReady} disabled={client.status !== 'in'} hint="Enter" onClick={toggle}>
      {readyText(client, text, language.value)}
    </Button>
  );
}

export function PhrasePicker({ connection: { client } }: Pick<RoomProps, 'connection'>): JSX.Element | null {
  const words = say(roomWords);
  if (client.members.every(({ id, bot }) => id === client.you || bot !== null)) return null;
  return (
    <select
      class="input"
      aria-label={words.say}
      onChange={({ currentTarget: list }) => {
        client.send('say', PHRASES[list.selectedIndex - 1]);
        list.selectedIndex = 0;
        list.blur();
      }}
    >
      <option>{words.say}…</option>
      {PHRASES.map((phrase) => (
        <option>{words.phrases[phrase]}</option>
      ))}
    </select>
  );
}

export function Talk({ connection }: RoomProps): JSX.Element {
  return (
    <div class={styles.talk} role="log">
      {connection.said.map((said) => (
        <p key={said}>{phraseText(said.member, said.phrase, language.value)}</p>
      ))}
    </div>
  );
}
