import { useQuery } from '@tanstack/preact-query';
import type { JSX, TargetedEvent } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { everyoneWords } from '../../../i18n/everyone.ts';
import { hallWords } from '../../../i18n/hall.ts';
import { hallPageWords } from '../../../i18n/hall-page.ts';
import { recordsProblem } from '../../../i18n/problems/records.ts';
import { webWords } from '../../../i18n/web.ts';
import type { Entry } from '../../../records/entry.ts';
import { cleanName, isSamePlayer } from '../../../records/name.ts';
import { useAllServices, useServices } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { say } from '../../ui/language.ts';
import { NameInput } from './name-field.tsx';
import styles from './player-button.module.css';

const MOST_LISTED = 8;

interface Props {
  /** Told the name of the player who takes over. */
  readonly onSwitch?: (name: string) => void;
}

/** Shows who is playing, and opens the way to change the name or hand over to someone else. */
export function PlayerButton({ onSwitch }: Props): JSX.Element {
  const { settings } = useServices();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class={`button ${styles.player}`} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span>{say(hallPageWords).players.current(settings.value.name || say(hallWords).anonymous)}</span>
      </button>
      {isOpen && <PlayerDialog onSwitch={onSwitch} onClose={() => setOpen(false)} />}
    </>
  );
}

/** The names on these games, the latest to play first. */
function playersOf(entries: readonly Entry[]): string[] {
  return [...new Set(entries.toSorted((a, b) => b.date - a.date).map(({ name }) => name))].filter(Boolean);
}

function PlayerDialog({ onSwitch, onClose }: Props & { readonly onClose: () => void }): JSX.Element {
  const { host, listing, notices, records, settings } = useAllServices();
  const words = say(hallPageWords).players;
  const input = useRef<HTMLInputElement>(null);
  const { name } = settings.value;
  const { data: entries = [] } = useQuery({ queryKey: ['records', 'all'], queryFn: () => records.all() });
  const others = playersOf(entries).filter((other) => !isSamePlayer(other, name));
  const ownGames = entries.filter((entry) => isSamePlayer(entry.name, name)).map(({ id }) => id);
  const typed = (): string => cleanName(input.current?.value ?? '');
  const switchTo = (player: string): void => {
    settings.change({ name: player });
    onSwitch?.(player);
    onClose();
  };
  const submit = (event: TargetedEvent<HTMLFormElement>): void => {
    event.preventDefault();
    switchTo(typed());
  };
  const rename = (): void => {
    records.rename(ownGames, typed()).catch((error) => notices.report(recordsProblem.notSaving(error)));
    listing.rename(name, typed());
    switchTo(typed());
  };
  return (
    <Dialog title={words.title} onClose={onClose}>
      <form class={styles.players} onSubmit={submit}>
        <NameInput
          inputRef={input}
          aria-label={say(hallWords).name}
          defaultValue={name}
          onFocus={(event) => event.currentTarget.select()}
        />
        <p class="quiet">{words.help}</p>
        <div class="row">
          {others.slice(0, MOST_LISTED).map((other) => (
            <button type="button" class={`button ${styles.player}`} onClick={() => switchTo(other)}>
              <span>{other}</span>
            </button>
          ))}
        </div>
        <div class="row">
          <Button onClick={onClose}>{say(webWords).cancel}</Button>
          {ownGames.length > 0 && <Button onClick={rename}>{words.rename(ownGames.length)}</Button>}
          {ownGames.length === 0 && host.isPresent.value && (
            <Button onClick={rename}>{say(everyoneWords).rename}</Button>
          )}
          <Button isPrimary>{words.switch}</Button>
        </div>
      </form>
    </Dialog>
  );
}
