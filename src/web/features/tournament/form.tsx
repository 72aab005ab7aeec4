import { useMutation, useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { HALL_LIMITS } from '../../../net/hall-calls.ts';
import type { RoomOptions } from '../../../net/options.ts';
import { DEFAULT_OPTIONS } from '../../../net/options.ts';
import type { TournamentView } from '../../../net/tournament-calls.ts';
import { optionRows } from '../../../present/match-options.ts';
import { ScreenLink } from '../../game/feature.tsx';
import { HostProblem } from '../../game/host-problem.tsx';
import { OptionSelect } from '../../game/option-select.tsx';
import { useNameField } from '../../game/players/name-field.tsx';
import { useAllServices } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { SelectRow } from '../../ui/fields.tsx';
import { useScreenState } from '../../ui/hooks.ts';
import { language, say } from '../../ui/language.ts';
import { Page } from '../../ui/page.tsx';
import { Problem } from '../../ui/problem.tsx';
import styles from './tournament.module.css';
import { tournamentWords } from './words.ts';

const SWISS_ROUNDS = [3, 4, 5, 6, 7, 8, 9];
const CHOSEN: readonly (keyof RoomOptions)[] = ['mode', 'rules', 'firstTo', 'preset'];

/** The player's tournaments, and the form for a new one. */
export function TournamentForm(): JSX.Element {
  const { host, players, router, ruleSets } = useAllServices();
  const words = say(tournamentWords);
  const name = useNameField();
  const [title, setTitle] = useScreenState('title', '');
  const [format, setFormat] = useScreenState<TournamentView['format']>('format', 'knockout');
  const [swissRounds, setSwissRounds] = useScreenState<number | null>('rounds', null);
  const [options, setOptions] = useScreenState('options', DEFAULT_OPTIONS);
  const {
    data: own,
    error,
    refetch,
  } = useQuery({
    queryKey: ['host', 'my tournaments', players.current.value.id],
    queryFn: () => host.find().then(() => host.ask('myTournaments', host.caller())),
  });
  const create = useMutation({
    mutationFn: () => host.ask('newTournament', { ...host.register(), title, format, swissRounds, options }),
    onSuccess: ({ id }) => router.go(`tournament/${id}`),
  });
  const submit = (event: Event): void => {
    event.preventDefault();
    name.withName(() => create.mutate());
  };
  return (
    <Page title={words.many} back="together">
      {error && <HostProblem problem={error} onRetry={refetch} />}
      {own && (
        <form class={`section ${styles.form}`} onSubmit={submit}>
          <div class="row">
            {own.map((each) => (
              <ScreenLink to={`tournament/${each.id}`}>{each.title || words.one}</ScreenLink>
            ))}
          </div>
          <p class="quiet">{words.pitch}</p>
          <div>
            <label data-form-row>
              <span class="form-name">{words.title}</span>
              <input
                class="input"
                autocomplete="off"
                maxLength={HALL_LIMITS.titleLength}
                value={title}
                onInput={(event) => setTitle(event.currentTarget.value)}
              />
            </label>
            <SelectRow
              label={words.format}
              value={format}
              options={Object.entries(words.formats) as [typeof format, string][]}
              onChange={setFormat}
            />
            {format === 'swiss' && (
              <SelectRow<number | null>
                label={words.rounds}
                value={swissRounds}
                options={[[null, words.byPlayers], ...SWISS_ROUNDS.map((count) => [count, String(count)] as const)]}
                onChange={setSwissRounds}
              />
            )}
            {optionRows(options, ruleSets.all.value, language.value)
              .filter((row) => CHOSEN.includes(row.name))
              .map((row) => (
                <OptionSelect key={row.name} row={row} onChange={setOptions} />
              ))}
          </div>
          {name.field}
          <Problem error={create.error} />
          <Button isPrimary disabled={create.isPending}>
            {words.create}
          </Button>
        </form>
      )}
    </Page>
  );
}
