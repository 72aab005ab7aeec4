import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { gameWords } from '../../../i18n/game.ts';
import { describeError } from '../../../i18n/problem.ts';
import { roomWords } from '../../../i18n/room.ts';
import { listRooms } from '../../../net/api.ts';
import { parseCode } from '../../../net/code.ts';
import type { JoinRequest, RoomListing } from '../../../net/messages.ts';
import { DEFAULT_OPTIONS } from '../../../net/options.ts';
import { rulesTitle } from '../../../present/figures.ts';
import { modeTitle } from '../../../present/match-options.ts';
import { useNameField } from '../../game/players/name-field.tsx';
import { useAllServices, useFeatureState, useServices } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { language, say } from '../../ui/language.ts';
import { Section } from '../../ui/page.tsx';
import { Problem } from '../../ui/problem.tsx';
import { RoomState } from './state.ts';
import styles from './together.module.css';

const LIST_EVERY_MS = 3000;

type Enter = (room: JoinRequest['room'], watch?: boolean) => void;

export default function Entrance(): JSX.Element {
  const { media, settings } = useServices();
  const state = useFeatureState(RoomState);
  const words = say(roomWords);
  const name = useNameField({ mayBeBlank: true });
  useEffect(() => void ((settings.peek().name === '' || !media.isTouch.peek()) && name.focus()), []);
  const enter: Enter = (room, watch) => name.withName(() => state.join(room, watch));

  const playQuickly = (event: Event): void => {
    event.preventDefault();
    enter({ kind: 'quick' });
  };
  return (
    <div class={styles.entrance}>
      <StillSeated />
      <div class={`section ${styles.entryForms}`}>
        <form onSubmit={playQuickly}>
          {name.field}
          <button type="submit" class={`button ${styles.quickPlay}`} data-primary>
            {words.quickPlay}
            <small>{words.quickPlayHelp}</small>
          </button>
        </form>
        <Button onClick={() => enter({ kind: 'new', options: DEFAULT_OPTIONS })}>{words.makeRoom}</Button>
        <CodeForm enter={enter} />
      </div>
      <RoomList enter={enter} />
    </div>
  );
}

function StillSeated(): JSX.Element | null {
  const { router } = useServices();
  const words = say(roomWords);
  const room = useFeatureState(RoomState);
  const code = room.connection.value?.client.code;
  if (!code) return null;
  return (
    <div class={`section row ${styles.stillSeated}`}>
      <p role="alert">{words.stillIn(code)}</p>
      <Button isPrimary onClick={() => router.go(`room/${code}`)}>
        {words.backToRoom}
      </Button>
      <Button onClick={() => room.leave()}>{words.leave}</Button>
    </div>
  );
}

function CodeForm({ enter }: { readonly enter: Enter }): JSX.Element {
  const words = say(roomWords);
  const input = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<unknown>(null);
  const join = (event: Event): void => {
    event.preventDefault();
    const typed = input.current?.value ?? '';
    try {
      // A whole link may be pasted too.
      enter({ kind: 'code', code: parseCode(/#\/room\/(\w+)/.exec(typed)?.[1] ?? typed) });
    } catch (error) {
      setProblem(error);
    }
  };
  return (
    <form class={`row ${styles.codeForm}`} onSubmit={join}>
      <input
        ref={input}
        class="input"
        aria-label={words.code}
        placeholder={words.code}
        required
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        onInput={() => setProblem(null)}
      />
      <Button>{words.join}</Button>
      <Problem error={problem} />
    </form>
  );
}

function RoomList({ enter }: { readonly enter: Enter }): JSX.Element {
  const { host } = useAllServices();
  const words = say(roomWords);
  const { data: rooms, error } = useQuery({
    queryKey: ['rooms'],
    queryFn: () => listRooms(host.url),
    refetchInterval: LIST_EVERY_MS,
  });
  return (
    <Section title={words.rooms}>
      {error && <p class="empty">{describeError(error, language.value)}</p>}
      {!error && rooms?.length === 0 && <p class="empty">{words.noRooms}</p>}
      <ul class={styles.roomList}>
        {!error && rooms?.map((room) => <Listed key={room.code} room={room} enter={enter} />)}
      </ul>
    </Section>
  );
}

function Listed({ room, enter }: { readonly room: RoomListing; readonly enter: Enter }): JSX.Element {
  const words = say(roomWords);
  const { code, owner, rules, mode, players, seats, isPlaying } = room;
  const about = [modeTitle(mode, language.value), rulesTitle(rules, say(gameWords)), `${players}/${seats}`];
  return (
    <li>
      <p>
        <strong>{owner ? words.roomOf(owner) : words.named(code)}</strong>
        <small class="quiet">{[...about, ...(isPlaying ? [words.inPlay] : [])].join(' · ')}</small>
      </p>
      <Button onClick={() => enter({ kind: 'code', code }, true)}>{words.watch}</Button>
      <Button disabled={players >= seats} onClick={() => enter({ kind: 'code', code })}>
        {words.join}
      </Button>
    </li>
  );
}
