import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { contestWords } from '../../../i18n/contest.ts';
import { gameWords } from '../../../i18n/game.ts';
import { InputError } from '../../../i18n/problem.ts';
import { modeNamesFor } from '../../../modes/mode.ts';
import { makeContestText } from '../../../net/contest-link.ts';
import { type Contest, HALL_LIMITS } from '../../../net/hall-calls.ts';
import { rulesTitle } from '../../../present/figures.ts';
import { cleanLine } from '../../../records/name.ts';
import { randomSeed } from '../../../session/selection.ts';
import { HostProblem } from '../../game/host-problem.tsx';
import { useNameField } from '../../game/players/name-field.tsx';
import { useAllServices } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { ChoiceRow, SelectRow } from '../../ui/fields.tsx';
import { useScreenState } from '../../ui/hooks.ts';
import { say } from '../../ui/language.ts';
import { Page } from '../../ui/page.tsx';
import { Problem } from '../../ui/problem.tsx';
import { useClosing } from './closing.tsx';
import styles from './contest.module.css';

const TRIES = [1, 2, 3, 5, 10];

export function ContestForm({ classId }: { readonly classId?: string }): JSX.Element {
  const { host } = useAllServices();
  const { data: info, error, refetch } = useQuery({ queryKey: ['host info'], queryFn: host.find });
  const isStatic = error instanceof InputError && error.code === 'notAHost';
  return (
    <Page title={say(contestWords).make} back="together">
      {error && !isStatic && <HostProblem problem={error} onRetry={refetch} />}
      {(info || error) && <Form hasHost={!error} classId={classId} />}
    </Page>
  );
}

function Form({ hasHost, classId }: { readonly hasHost: boolean; readonly classId?: string }): JSX.Element {
  const { host, players, router, ruleSets } = useAllServices();
  const words = say(contestWords);
  const game = say(gameWords);
  const name = useNameField();
  const [title, setTitle] = useScreenState('title', '');
  const [rulesName, setRulesName] = useScreenState('rules', ruleSets.selection.peek().rules.name);
  const [wantedMode, setMode] = useScreenState<Contest['mode']>('mode', 'ultra');
  const [isSame, setSame] = useScreenState('isSame', false);
  const closing = useClosing();
  const [forClass, setClass] = useScreenState('class', classId ?? '');
  const [tries, setTries] = useScreenState('tries', 0);
  const { data: classes = [] } = useQuery({
    queryKey: ['host', 'my classes', players.current.value.id],
    enabled: hasHost,
    queryFn: () => host.ask('myClasses', host.caller()),
  });
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<unknown>(null);

  const rules = ruleSets.named(rulesName);
  const modes = modeNamesFor(rules).filter((mode) => mode !== 'daily');
  const mode = modes.includes(wantedMode) ? wantedMode : 'marathon';

  const make = async (): Promise<string> => {
    const options = {
      title: cleanLine(title, HALL_LIMITS.titleLength),
      rules,
      mode,
      seed: isSame ? randomSeed() : null,
    };
    if (!hasHost) return makeContestText(options);
    const terms = { closesAt: closing.time(), forClass: forClass || undefined, tries: tries || undefined };
    return (await host.ask('newContest', { ...host.register(), ...options, ...terms })).id;
  };
  const create = (): void => {
    const here = router.route.peek();
    setBusy(true);
    make()
      .then((contest) => router.route.peek() === here && router.go(`contest/${contest}`, 'replace'), setProblem)
      .finally(() => setBusy(false));
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (isBusy) return;
    if (hasHost) name.withName(create);
    else create();
  };
  return (
    <form class={`section ${styles.form}`} onSubmit={submit} onInput={() => setProblem(null)}>
      <p class="quiet">{hasHost ? words.pitch : words.noHost}</p>
      <div>
        <label data-form-row>
          <span class="form-name">{words.title}</span>
          <input
            class="input"
            name="title"
            autocomplete="off"
            maxLength={HALL_LIMITS.titleLength}
            placeholder={words.titleExample}
            value={title}
            onInput={(event) => setTitle(event.currentTarget.value)}
          />
        </label>
        <SelectRow
          label={words.rules}
          value={rules.name}
          options={ruleSets.all.value.map((set) => [set.name, rulesTitle(set.name, game)])}
          onChange={setRulesName}
        />
        <SelectRow
          label={words.mode}
          value={mode}
          options={modes.map((one) => [one, game.modes[one]])}
          onChange={setMode}
        />
        <ChoiceRow
          label={words.pieces}
          value={isSame}
          options={[
            [false, words.randomPieces],
            [true, words.samePieces],
          ]}
          onChange={setSame}
        />
        {classes.length > 0 && (
          <SelectRow
            label={words.who}
            value={forClass}
            options={[['', words.anyone], ...classes.map(({ id, title }) => [id, title] as const)]}
            onChange={setClass}
          />
        )}
        {forClass && (
          <SelectRow
            label={words.tries}
            value={tries}
            options={[[0, words.anyNumber], ...TRIES.map((count) => [count, String(count)] as const)]}
            onChange={setTries}
          />
        )}
        {hasHost && closing.rows}
      </div>
      {hasHost && name.field}
      <Problem error={problem} />
      <Button isPrimary disabled={isBusy}>
        {words.create}
      </Button>
    </form>
  );
}
