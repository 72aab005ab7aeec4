import type { JSX } from 'preact';
import { gameWords } from '../../../i18n/game.ts';
import { roomWords } from '../../../i18n/room.ts';
import { versusWords } from '../../../i18n/versus.ts';
import { webWords } from '../../../i18n/web.ts';
import type { Level } from '../../../modes/opponent.ts';
import { LEVELS, MOST_ROUNDS_TO_WIN } from '../../../modes/opponent.ts';
import { DEFAULT_OPTIONS, type RoomOptions } from '../../../net/options.ts';
import { teamsOf } from '../../../present/match-figures.ts';
import { optionRows, teamCount } from '../../../present/match-options.ts';
import { choosing, tuningSliders } from '../../../present/tuning.ts';
import { localSetup, matchAgainst } from '../../../session/versus.ts';
import { OptionSelect } from '../../game/option-select.tsx';
import { UnfinishedGames, useUnfinished } from '../../game/unfinished.tsx';
import { useServices } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { SliderRow, ToggleRow } from '../../ui/fields.tsx';
import { useEnter, useScreenState } from '../../ui/hooks.ts';
import { language, say } from '../../ui/language.ts';
import { Page, Section } from '../../ui/page.tsx';
import { Stepper } from '../../ui/stepper.tsx';
import { LineUp } from './line-up.tsx';
import styles from './versus.module.css';

type Game = Pick<RoomOptions, 'mode' | 'teams'>;

const LOCAL_OPTIONS: readonly (keyof RoomOptions)[] = ['mode', 'rules', 'teams'];

/** The choices for a match on this device. */
export default function Versus(): JSX.Element {
  const { games, ruleSets, settings } = useServices();
  const words = say(versusWords);
  const { opponent, firstTo, versusRules } = settings.value;
  const rules = ruleSets.named(versusRules);
  const twoSeats = matchAgainst(opponent);
  const [{ mode, teams }, setGame] = useScreenState<Game>('game', { mode: 'versus', teams: 0 });
  const [savedSeats, setSeats] = useScreenState('seats', twoSeats.seats);
  const seats = savedSeats.with(1, { ...savedSeats[1], bot: twoSeats.seats[1].bot });
  const setup = localSetup(rules, { mode, teams, seats }, settings.value);
  const unfinished = useUnfinished();
  const hasSides = teamsOf(setup).length > 1;
  const start = (): void => void (hasSides && games.play(setup, { kind: 'versus' }));
  const rows = optionRows({ ...DEFAULT_OPTIONS, rules, mode, teams }, ruleSets.all.value, language.value);
  const choose = (chosen: RoomOptions): void => {
    setGame({ mode: chosen.mode, teams: chosen.teams });
    settings.change({ versusRules: chosen.rules.name });
  };
  useEnter(start);
  return (
    <Page title={say(gameWords).modes.versus}>
      <p class="quiet">{mode === 'versus' ? words.intro : words.raceIntro}</p>
      <div class={styles.opponents} role="radiogroup" aria-label={words.opponent}>
        {[...LEVELS, 'person' as const].map((choice) => {
          const { title, pitch } = choice === 'person' ? words.person : words.levels[choice];
          return (
            <label>
              <input
                type="radio"
                name="opponent"
                checked={choice === opponent}
                onClick={() => settings.change(choosing(choice))}
              />
              <span class={styles.strength} aria-hidden="true">
                {(choice === 'person' ? [3, 3] : LEVELS).map((step) => (
                  <i class={choice === 'person' || step <= choice ? styles.lit : ''} style={{ '--step': step }} />
                ))}
              </span>
              <strong>{title}</strong>
              <span class="quiet">{pitch}</span>
            </label>
          );
        })}
      </div>
      <div class={`row ${styles.launch}`}>
        <span aria-hidden="true">{words.roundsToWin}</span>
        <Stepper
          label={words.roundsToWin}
          value={firstTo}
          min={1}
          max={MOST_ROUNDS_TO_WIN}
          onChange={(rounds) => settings.change({ firstTo: rounds })}
        />
        <UnfinishedGames saves={unfinished?.filter(({ purpose }) => purpose.kind === 'versus') ?? []} />
        <Button isPrimary disabled={!hasSides} hint="Enter" onClick={start}>
          {say(webWords).play}
        </Button>
      </div>
      {!hasSides && <p role="alert">{say(roomWords).status.oneTeam}</p>}
      <div class={styles.options}>
        {opponent !== 'person' && <TuningForm level={opponent} />}
        <Section title={say(roomWords).game}>
          {rows
            .filter(({ name }) => LOCAL_OPTIONS.includes(name))
            .map((row) => (
              <OptionSelect key={row.name} row={row} onChange={choose} />
            ))}
        </Section>
        <Section title={say(roomWords).players}>
          <LineUp setup={setup} seats={seats} teams={teamCount({ mode, teams })} onChange={setSeats} />
        </Section>
      </div>
    </Page>
  );
}

/** The chosen level's speed and skill, each of which can be moved by itself. */
function TuningForm({ level }: { readonly level: Level }): JSX.Element {
  const { settings } = useServices();
  const { opponent, tuning } = say(versusWords);
  return (
    <Section title={opponent}>
      {tuningSliders(level, settings.value, language.value).map(({ label, stops, chosen }) => (
        <SliderRow
          label={label}
          value={chosen}
          min={0}
          max={stops.length - 1}
          text={stops[chosen][1]}
          onChange={(stop) => settings.change(stops[stop][0])}
        />
      ))}
      <ToggleRow
        label={tuning.adapts}
        help={tuning.adaptsHelp}
        value={settings.value.opponentAdapts}
        onChange={(opponentAdapts) => settings.change({ opponentAdapts })}
      />
    </Section>
  );
}
