import type { JSX } from 'preact';
import { gameWords } from '../../../i18n/game.ts';
import { roomWords } from '../../../i18n/room.ts';
import { versusWords } from '../../../i18n/versus.ts';
import { webWords } from '../../../i18n/web.ts';
import { LEVELS, type Level, type Opponent } from '../../../modes/opponent.ts';
import { BATTLE_PRESETS } from '../../../modes/versus.ts';
import { DEFAULT_OPTIONS, type RoomOptions } from '../../../net/options.ts';
import { teamsOf } from '../../../present/match-figures.ts';
import { optionRows, optionsSummary, teamCount } from '../../../present/match-options.ts';
import { choosing, tuningSliders } from '../../../present/tuning.ts';
import { highestBeaten, ladderStore, nextRung } from '../../../records/ladder.ts';
import { localSetup, matchAgainst } from '../../../session/versus.ts';
import { OptionSelect } from '../../game/option-select.tsx';
import { UnfinishedGames, useUnfinished } from '../../game/unfinished.tsx';
import { useAllServices, useServices, useStored } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { Choices } from '../../ui/choices.tsx';
import { SelectRow, SliderRow, ToggleRow } from '../../ui/fields.tsx';
import { Fold } from '../../ui/fold.tsx';
import { useEnter, useScreenState } from '../../ui/hooks.ts';
import { language, say } from '../../ui/language.ts';
import { Page } from '../../ui/page.tsx';
import { Ladder } from './ladder.tsx';
import { LineUp } from './line-up.tsx';
import styles from './versus.module.css';

type Game = Pick<RoomOptions, 'mode' | 'teams'>;

const LOCAL_OPTIONS: readonly (keyof RoomOptions)[] = ['mode', 'rules', 'firstTo', 'teams'];

/** The choices for a match on this device. */
export default function Versus(): JSX.Element {
  const { games, players, ruleSets, settings } = useAllServices();
  const words = say(versusWords);
  const { opponent, firstTo, versusRules, battlePreset } = settings.value;
  const rules = ruleSets.named(versusRules);
  const [progress, player] = [useStored(ladderStore).current.value, players.current.value.id];
  const beaten = highestBeaten(progress, player);
  // A choice holds until the player beats a new rung, which moves them on.
  const [picked, pick] = useScreenState('rung', { rung: 1, beaten: -1 });
  const rung = picked.beaten === beaten ? picked.rung : nextRung(progress, player);
  const twoSeats = matchAgainst(opponent, rung);
  const [{ mode, teams }, setGame] = useScreenState<Game>('game', { mode: 'versus', teams: 0 });
  const [savedSeats, setSeats] = useScreenState('seats', twoSeats.seats);
  const seats = savedSeats.with(1, {
    ...twoSeats.seats[1],
    team: savedSeats[1].team,
    handicap: savedSeats[1].handicap,
  });
  const setup = localSetup(rules, { mode, teams, seats }, settings.value);
  const unfinished = useUnfinished();
  const hasSides = teamsOf(setup).length > 1;
  const start = (): void => void (hasSides && games.play(setup, { kind: 'versus' }));
  const options = { ...DEFAULT_OPTIONS, rules, mode, teams, firstTo };
  const choose = (chosen: RoomOptions): void => {
    setGame({ mode: chosen.mode, teams: chosen.teams });
    settings.change({ versusRules: chosen.rules.name, firstTo: chosen.firstTo });
  };
  const isLevel = typeof opponent === 'number';
  useEnter(start);
  return (
    <Page title={say(gameWords).modes.versus}>
      <div class={styles.versus}>
        <div class={`section ${styles.column}`}>
          <Choices<Opponent>
            label={words.opponent}
            value={opponent}
            options={[
              ['ladder', words.ladder.title],
              [isLevel ? opponent : 1, words.tuning.custom],
              ['person', words.person.title],
            ]}
            onChange={(choice) => settings.change(choosing(choice))}
          />
          {opponent === 'ladder' && <Ladder {...{ rung, beaten }} onChange={(next) => pick({ rung: next, beaten })} />}
          {opponent === 'person' && <p class="empty">{words.person.pitch}</p>}
          {isLevel && <TuningForm level={opponent} />}
        </div>
        <div class={styles.column}>
          {mode === 'versus' && (
            <div>
              <SelectRow
                label={say(roomWords).options.preset}
                value={battlePreset}
                options={BATTLE_PRESETS.map((each) => [each, words.presets[each].title])}
                onChange={(preset) => settings.change({ battlePreset: preset })}
              />
              <p class="quiet">{words.presets[battlePreset].pitch}</p>
            </div>
          )}
          <div class={`row ${styles.launch}`}>
            <UnfinishedGames saves={unfinished?.filter(({ purpose }) => purpose.kind === 'versus') ?? []} />
            <Button isPrimary disabled={!hasSides} hint="Enter" onClick={start}>
              {say(webWords).play}
            </Button>
          </div>
          {!hasSides && <p role="alert">{say(roomWords).status.oneTeam}</p>}
          <Fold name="match" title={words.more} summary={optionsSummary(options, language.value)}>
            {optionRows(options, ruleSets.all.value, language.value)
              .filter(({ name }) => LOCAL_OPTIONS.includes(name))
              .map((row) => (
                <OptionSelect key={row.name} row={row} onChange={choose} />
              ))}
            <h2 class={styles.players}>{say(roomWords).players}</h2>
            <LineUp setup={setup} seats={seats} teams={teamCount({ mode, teams })} onChange={setSeats} />
          </Fold>
          <p class={`quiet ${styles.intro}`}>{mode === 'versus' ? words.intro : words.raceIntro}</p>
        </div>
      </div>
    </Page>
  );
}

/** A level, and its speed and skill, each of which can be moved by itself. */
function TuningForm({ level }: { readonly level: Level }): JSX.Element {
  const { settings } = useServices();
  const { levels, tuning, level: label } = say(versusWords);
  return (
    <div>
      <SelectRow
        label={label}
        help={levels[level].pitch}
        value={level}
        options={LEVELS.map((each) => [each, levels[each].title])}
        onChange={(picked) => settings.change(choosing(picked))}
      />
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
    </div>
  );
}
