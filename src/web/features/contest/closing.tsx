import type { JSX } from 'preact';
import { contestWords } from '../../../i18n/contest.ts';
import { webWords } from '../../../i18n/web.ts';
import { formatDay } from '../../../present/hall.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { SelectRow } from '../../ui/fields.tsx';
import { useScreenState } from '../../ui/hooks.ts';
import { say } from '../../ui/language.ts';

const MINUTES = { minutes: 10, hour: 60, day: 24 * 60, week: 7 * 24 * 60 } as const;
type Span = keyof typeof MINUTES | 'date';

/** The rows of a form that ask when a contest closes, and the time that they say. A span counts on from `extended`. */
export function useClosing(extended?: number): { readonly rows: JSX.Element; time(): number } {
  const words = say(contestWords);
  const [span, setSpan] = useScreenState<Span>('span', 'hour');
  const [moment, setMoment] = useScreenState('moment', `${formatDay((extended ?? Date.now()) + 86_400_000)}T18:00`);
  const rows = (
    <>
      <SelectRow
        label={words.closes}
        value={span}
        options={Object.entries(extended ? words.laterSpans : words.spans) as [Span, string][]}
        onChange={setSpan}
      />
      {span === 'date' && (
        <label data-form-row>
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
    </>
  );
  const from = (): number => Math.max(extended ?? 0, Date.now());
  return {
    rows,
    time: () => (span === 'date' ? Math.max(0, Date.parse(moment)) : from() + MINUTES[span] * 60_000),
  };
}

interface Props {
  readonly title: string;
  /** When the contest closes, if it is still open. */
  readonly closesAt?: number;
  /** `null` if it was cancelled. */
  onAnswer(closesAt: number | null): void;
}

export function ClosingDialog({ title, closesAt, onAnswer }: Props): JSX.Element {
  const closing = useClosing(closesAt);
  const submit = (event: Event): void => {
    event.preventDefault();
    onAnswer(closing.time());
  };
  return (
    <Dialog title={title} onClose={() => onAnswer(null)}>
      <form onSubmit={submit}>
        {closing.rows}
        <div class="row">
          <Button onClick={() => onAnswer(null)}>{say(webWords).cancel}</Button>
          <Button isPrimary>{title}</Button>
        </div>
      </form>
    </Dialog>
  );
}
