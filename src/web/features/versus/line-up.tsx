import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { versusWords } from '../../../i18n/versus.ts';
import type { Setup } from '../../../modes/setup.ts';
import { seatNames } from '../../../present/match-figures.ts';
import { handicapText } from '../../../present/match-options.ts';
import { type LocalSeat, MOST_LOCAL_SEATS } from '../../../session/versus.ts';
import { AddComputer, SeatButton, SeatDialog, SeatName } from '../../game/match/seat-form.tsx';
import { language, say } from '../../ui/language.ts';
import styles from './versus.module.css';

/** The player and the chosen opponent, who cannot be removed. */
const FIXED_SEATS = 2;

interface Props {
  /** The match that `seats` would make. */
  readonly setup: Setup;
  readonly seats: readonly LocalSeat[];
  readonly teams: number;
  readonly onChange: (seats: readonly LocalSeat[]) => void;
}

/** Who plays in a match on this device, with their teams and handicaps. */
export function LineUp({ setup, seats, teams, onChange }: Props): JSX.Element {
  const [edited, setEdited] = useState<number | null>(null);
  const names = seatNames(setup, say(versusWords));
  const isBattle = setup.mode.kind === 'versus';
  const dialogOf = (index: number): JSX.Element => {
    const change = (changes: Partial<LocalSeat>): void => onChange(seats.with(index, { ...seats[index], ...changes }));
    const remove = (): void => {
      setEdited(null);
      onChange(seats.toSpliced(index, 1));
    };
    return (
      <SeatDialog
        name={names[index]}
        seat={{ ...seats[index], team: setup.seats[index].team }}
        teams={teams}
        onTeam={(team) => change({ team })}
        onHandicap={isBattle ? (handicap) => change({ handicap }) : undefined}
        onRemove={index >= FIXED_SEATS ? remove : undefined}
        onClose={() => setEdited(null)}
      />
    );
  };
  return (
    <div>
      {setup.seats.map(({ team, handicap }, index) => (
        <div data-form-row class={styles.localSeat}>
          <SeatName
            name={names[index]}
            team={teams > 0 ? team : null}
            notes={[handicapText(handicap, language.value)]}
          />
          {(isBattle || index >= FIXED_SEATS) && <SeatButton name={names[index]} onClick={() => setEdited(index)} />}
        </div>
      ))}
      {seats.length < MOST_LOCAL_SEATS && (
        <div data-form-row>
          <AddComputer onAdd={(bot) => onChange([...seats, { bot, team: seats.length, handicap: null }])} />
        </div>
      )}
      {edited !== null && dialogOf(edited)}
    </div>
  );
}
