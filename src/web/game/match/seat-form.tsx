import type { ComponentChildren, JSX } from 'preact';
import { roomWords } from '../../../i18n/room.ts';
import { versusWords } from '../../../i18n/versus.ts';
import { LEVELS, type Level } from '../../../modes/opponent.ts';
import type { Handicap } from '../../../modes/setup.ts';
import { handicapRows } from '../../../present/match-options.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { SelectRow } from '../../ui/fields.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { language, say } from '../../ui/language.ts';
import { OptionSelect } from '../option-select.tsx';
import { teamColour } from './round-view.ts';
import styles from './seat-form.module.css';

// The parts of a list of seats, in a room or on one device.

const SLIDERS = 'M4 8h8M16 8h4M14 5.5v5M4 16h4M12 16h8M10 13.5v5';

interface Props {
  readonly name: string;
  readonly seat: { readonly team: number; readonly handicap: Handicap | null };
  /** How many teams there are to choose from. */
  readonly teams: number;
  readonly onTeam: (team: number) => void;
  /** Each is left out where it may not be done. */
  readonly onHandicap?: (handicap: Handicap) => void;
  readonly onRemove?: () => void;
  readonly onClose: () => void;
}

export function SeatDialog({ name, seat, teams, onTeam, onHandicap, onRemove, onClose }: Props): JSX.Element {
  const words = say(roomWords);
  const options = Array.from({ length: teams }, (_, team) => [team, say(versusWords).team(team + 1)] as const);
  return (
    <Dialog title={name} onClose={onClose}>
      <div>
        {teams > 0 && <SelectRow label={words.options.team} value={seat.team} options={options} onChange={onTeam} />}
        {onHandicap &&
          handicapRows(seat.handicap, language.value).map((row) => <OptionSelect row={row} onChange={onHandicap} />)}
      </div>
      <div class="row">
        {onRemove && <Button onClick={onRemove}>{words.remove}</Button>}
        <Button isPrimary onClick={onClose}>
          {words.done}
        </Button>
      </div>
    </Dialog>
  );
}

export function SeatButton({ name, onClick }: { readonly name: string; readonly onClick: () => void }): JSX.Element {
  return <IconButton path={SLIDERS} label={say(roomWords).change(name)} onClick={onClick} />;
}

interface NameProps {
  readonly name: string;
  readonly team: number | null;
  /** Those that are not empty go under the name. */
  readonly notes: readonly ComponentChildren[];
}

export function SeatName({ name, team, notes }: NameProps): JSX.Element {
  const all = [team !== null && say(versusWords).team(team + 1), ...notes].filter(Boolean);
  return (
    <span
      class={team === null ? styles.seatName : `${styles.seatName} ${styles.inTeam}`}
      style={{ '--team': teamColour(team ?? 0) }}
    >
      <bdi>{name}</bdi>
      <small>{all.flatMap((note, index) => (index > 0 ? [' · ', note] : [note]))}</small>
    </span>
  );
}

export function AddComputer({ onAdd }: { readonly onAdd: (level: Level) => void }): JSX.Element {
  const { addComputer } = say(roomWords);
  return (
    <select
      class="input"
      aria-label={addComputer}
      onChange={({ currentTarget: list }) => {
        onAdd(LEVELS[list.selectedIndex - 1]);
        list.selectedIndex = 0;
        list.blur();
      }}
    >
      <option>{addComputer}…</option>
      {LEVELS.map((level) => (
        <option>{say(versusWords).levels[level].title}</option>
      ))}
    </select>
  );
}
