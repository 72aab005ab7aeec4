import type { JSX } from 'preact';
import { describeError } from '../../i18n/problem.ts';
import { contestWords, hallPageWords, roomWords } from '../../i18n/words.ts';
import { askHall } from '../../net/hall-calls.ts';
import { entryFigure } from '../../present/hall.ts';
import type { Entry } from '../../records/entry.ts';
import type { Session } from '../../session/session.ts';
import { language, say } from '../language.ts';
import { HOST } from '../net/host.ts';
import { callerNamed } from '../net/identity.ts';
import { isHeldUp, isWaiting, refusals, sendWaiting } from '../net/outbox.ts';
import { settings } from '../state.ts';
import { saving } from '../storage/autosave.ts';
import { Button } from '../ui/button.tsx';
import { useLoaded } from '../ui/loaded.ts';
import { downloadReplay } from '../ui/replay-file.ts';
import { isHosted } from './id.ts';

interface Props {
  readonly contest: string;
  readonly session: Session;
}

/** The result panel's part about a contest: the player's place or, with no host, the file to hand in. */
export function ContestResult({ contest, session }: Props): JSX.Element {
  const words = say(contestWords);
  const { value: standing, error } = useLoaded(() => saving.record(session), [session]);
  const entry = standing?.entry;
  // Without storage there is no outbox either, and the file is the only way to keep the game.
  const isByHand = !isHosted(contest) || error !== undefined;
  return (
    <>
      <div role="status">
        {error !== undefined && <p class="not-saved">{say(hallPageWords).notSaved}</p>}
        {entry?.rankValues === null && <Lines lines={[words.notCounted, words.needsResult]} />}
        {entry?.rankValues &&
          (isByHand ? <p class="quiet">{words.handInThis}</p> : <Sent contest={contest} entry={entry} />)}
      </div>
      {isByHand && (
        <Button onClick={() => downloadReplay(session.replay(), settings.peek().name)}>{words.downloadReplay}</Button>
      )}
      {entry && isWaiting(entry.id) && isHeldUp.value && (
        <Button onClick={sendWaiting}>{say(roomWords).tryAgain}</Button>
      )}
    </>
  );
}

function Lines({ lines: [headline, detail] }: { readonly lines: readonly string[] }): JSX.Element {
  return (
    <p class="standing">
      <strong>{headline}</strong>
      <span class="quiet">{detail}</span>
    </p>
  );
}

function Sent({ contest, entry }: { readonly contest: string; readonly entry: Entry }): JSX.Element {
  const words = say(contestWords);
  const isSent = !isWaiting(entry.id);
  const { value: lines, error } = useLoaded(async () => (isSent ? placeLines(contest, entry) : undefined), [isSent]);
  if (lines) return <Lines lines={lines} />;
  if (error !== undefined) return <p class="not-saved">{describeError(error, language.value)}</p>;
  return !isSent && isHeldUp.value ? <p class="not-saved">{words.waiting}</p> : <p class="quiet">{words.sending}</p>;
}

/** Where a game stands once the host has answered, which may have been to refuse it. */
async function placeLines(id: string, entry: Entry): Promise<string[]> {
  const words = say(contestWords);
  const refusal = refusals.get(entry.id);
  if (refusal) return [words.notCounted, refusal];
  const request = { ranking: { contest: id }, rows: 1, caller: callerNamed(entry.name) };
  const { players, around, you } = await askHall(HOST, 'standings', request);
  const best = around.find(({ player }) => player === you);
  const behindBy = entry.rankValues?.map((value, at) => value - (best?.rankValues[at] ?? 0)).find(Boolean) ?? 0;
  // Another tab may have sent it, and been refused.
  if (!best || behindBy < 0) return [words.notCounted, ''];
  return [words.placed(best.place, players), behindBy === 0 ? words.isBest : words.bestStands(entryFigure(best))];
}
