import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { describeError, InputError } from '../../../i18n/problem.ts';
import { contestWords, gameWords } from '../../../i18n/words.ts';
import { modeNamesFor } from '../../../modes/mode.ts';
import { askHall, type Contest, HALL_LIMITS } from '../../../net/hall-calls.ts';
import { rulesTitle } from '../../../present/figures.ts';
import { formatDay } from '../../../present/hall.ts';
import { cleanLine } from '../../../records/name.ts';
import { randomSeed } from '../../../session/selection.ts';
import { language, say } from '../../language.ts';
import { findOwnHost, HOST } from '../../net/host.ts';
import { callerNamed } from '../../net/identity.ts';
import { NameField, takeName } from '../../net/name-field.tsx';
import { HostProblem } from '../../net/problem.tsx';
import { go, route } from '../../router.ts';
import { menuSelection, shelf } from '../../shelf.ts';
import { settings } from '../../state.ts';
import { ChoiceRow, SelectRow } from '../../ui/fields.tsx';
import { useKept } from '../../ui/kept.ts';
import { useLoaded } from '../../ui/loaded.ts';
import { Page } from '../../ui/page.tsx';
import { makeContestText } from './link.ts';

const MINUTES = { minutes: 10, hour: 60, day: 24 * 60, week: 7 * 24 * 60 } as const;
type Span = keyof typeof MINUTES | 'date';

export function ContestForm(): JSX.Element {
  const [tries, setTries] = useState(0);
  const { value: host, error } = useLoaded(findOwnHost, [tries]);
  const isStatic = error instanceof InputError && error.code === 'notAHost';
  return (
    <Page title={say(contestWords).make} back="together">
      {error !== undefined && !isStatic && <HostProblem problem={error} onRetry={() => setTries(tries + 1)} />}
      {(host || error !== undefined) && <Form hasHost={host !== undefined} />}
    </Page>
  );
}

function Form({ hasHost }: { readonly hasHost: boolean }): JSX.Element {
  const words = say(contestWords);
  const game = say(gameWords);
  const name = useRef<HTMLInputElement>(null);
  const [title, setTitle] = useKept('title', '');
  const [rulesName, setRulesName] = useKept('rules', menuSelection.peek().rules.name);
  const [wantedMode, setMode] = useKept<Contest['mode']>('mode', 'ultra');
  const [isSame, setSame] = useKept('isSame', false);
  const [span, setSpan] = useKept<Span>('span', 'hour');
  const [moment, setMoment] = useKept('moment', `${formatDay(Date.now() + 86_400_000)}T18:00`);
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<unknown>(null);

  const rules = shelf.value.find((set) => set.name === rulesName) ?? shelf.value[0];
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
    const closesAt = span === 'date' ? Math.max(0, Date.parse(moment)) : Date.now() + MINUTES[span] * 60_000;
    const caller = callerNamed(settings.peek().name);
    return (await askHall(HOST, 'newContest', { ...caller, ...options, closesAt })).id;
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (isBusy || (hasHost && !takeName(name.current))) return;
    const here = route.peek();
    setBusy(true);
    make()
      .then((contest) => route.peek() === here && go(`contest/${contest}`, 'replace'), setProblem)
      .finally(() => setBusy(false));
  };
  return (
    <form class="section contest-form" onSubmit={submit} onInput={() => setProblem(null)}>
      <p class="quiet">{hasHost ? words.pitch : words.noHost}</p>
      <div>
        <label class="form-row">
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
          options={shelf.value.map((set) => [set.name, rulesTitle(set.name, game)])}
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
        {hasHost && (
          <SelectRow
            label={words.closes}
            value={span}
            options={Object.entries(words.spans) as [Span, string][]}
            onChange={setSpan}
          />
        )}
        {hasHost && span === 'date' && (
          <label class="form-row">
            <span class="form-name">{words.closingTime}</span>
            <input
              class="input"
              type="datetime-local"
              required
              max="9998-12-31T23:59"
              value={moment}
              onInput={(event) => setMoment(event.currentTarget.value)}
            />
          </label>
        )}
      </div>
      {hasHost && <NameField inputRef={name} />}
      {problem !== null && <p role="alert">{describeError(problem, language.value)}</p>}
      <button type="submit" class="button primary" disabled={isBusy}>
        {words.create}
      </button>
    </form>
  );
}
