import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { contestWords } from '../../../i18n/contest.ts';
import { hallPageWords } from '../../../i18n/hall-page.ts';
import { describeError } from '../../../i18n/problem.ts';
import { resultWords } from '../../../i18n/result.ts';
import { roomWords } from '../../../i18n/room.ts';
import { entryFigure } from '../../../present/hall.ts';
import { howFar, progressOf } from '../../../present/result.ts';
import type { Entry } from '../../../records/entry.ts';
import { rankingOf } from '../../../session/purpose.ts';
import type { ResultProps } from '../../game/feature.tsx';
import GameOwner from '../../game/players/game-owner.tsx';
import { downloadReplay } from '../../game/replay-file.ts';
import { GameResult, LeadLines } from '../../game/result/game-result.tsx';
import { NotRecorded, useRecordedGame } from '../../game/result/recorded-game.tsx';
import styles from '../../game/result/result.module.css';
import { useAllServices } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { language, say } from '../../ui/language.ts';

/** A try's result, with the player's place or, with no host, the file to hand in. */
export default function ContestResult(props: ResultProps): JSX.Element {
  const { game } = props;
  const { outbox, players } = useAllServices();
  const { session, purpose } = game;
  const words = say(contestWords);
  const recorded = useRecordedGame(game);
  const { standing, isStored } = recorded;
  const entry = standing?.entry;
  const ranking = rankingOf(purpose);
  // Without storage there is no outbox either, and the file is the only way to keep the game.
  const contest = isStored && ranking !== 'hall' && ranking?.contest;
  const status = (
    <>
      {progressOf(session) && <p>{howFar(session, language.value)}</p>}
      <NotRecorded {...recorded} />
      {entry?.rankValues === null && <LeadLines headline={words.notCounted} details={[words.needsResult]} />}
      {entry?.rankValues &&
        (contest ? <Sent contest={contest} entry={entry} /> : <p class="quiet">{words.handInThis}</p>)}
    </>
  );
  return (
    <GameResult
      {...{ ...props, status }}
      mood="plain"
      against={standing?.best && { name: say(resultWords).yourBest, splits: standing.best.splits }}
      quit={ranking ? say(hallPageWords).standings : undefined}
    >
      <GameOwner />
      {!contest && (
        <Button onClick={() => downloadReplay(session.replay(), players.ownerOf(game.player).name)}>
          {words.downloadReplay}
        </Button>
      )}
      {entry && outbox.has(entry.id) && outbox.isHeldUp.value && (
        <Button onClick={outbox.send}>{say(roomWords).tryAgain}</Button>
      )}
    </GameResult>
  );
}

/** Where a game stands once the host has answered, which may have been to refuse it. */
function Sent({ contest, entry }: { readonly contest: string; readonly entry: Entry }): JSX.Element {
  const { host, outbox } = useAllServices();
  const words = say(contestWords);
  const isSent = !outbox.has(entry.id);
  const refusal = outbox.refusals.get(entry.id);
  const { data, error } = useQuery({
    queryKey: ['host', 'contest place', entry.id],
    enabled: isSent && !refusal,
    queryFn: () => host.ask('standings', { ranking: { contest }, rows: 1, caller: host.caller(entry.player) }),
  });
  if (refusal) return <LeadLines headline={words.notCounted} details={[refusal]} />;
  if (error) return <p class={styles.notSaved}>{describeError(error, language.value)}</p>;
  if (!data)
    return !isSent && outbox.isHeldUp.value ? (
      <p class={styles.notSaved}>{words.waiting}</p>
    ) : (
      <p class="quiet">{words.sending}</p>
    );
  const best = data.around.find(({ player }) => player === data.you);
  const behindBy = entry.rankValues?.map((value, at) => value - (best?.rankValues[at] ?? 0)).find(Boolean) ?? 0;
  // Another tab may have sent it, and been refused.
  if (!best || behindBy < 0) return <LeadLines headline={words.notCounted} details={[]} />;
  return (
    <LeadLines
      headline={words.placed(best.place, data.players)}
      details={[behindBy === 0 ? words.isBest : words.bestStands(entryFigure(best))]}
    />
  );
}
