import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { contestWords, hallPageWords, roomWords } from '../../../i18n/words.ts';
import { isUnknownContest } from '../../../net/contest.ts';
import { askHall, type Contest, type HallRow, loadStandings, withholdsReplays } from '../../../net/hall-calls.ts';
import { scoresCsv } from '../../../present/csv.ts';
import { formatMoment } from '../../../present/hall.ts';
import { parseRules } from '../../../rules/schema.ts';
import { timeLeftText } from '../../contest/time-left.ts';
import { playSelection } from '../../current-game.ts';
import { language, say } from '../../language.ts';
import { findOwnHost, HOST, publicAddress } from '../../net/host.ts';
import { deviceSecret } from '../../net/identity.ts';
import { reportProblem } from '../../notices.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { useLoaded } from '../../ui/loaded.ts';
import { Page } from '../../ui/page.tsx';
import { download } from '../../ui/share.ts';
import { Board, SCREENFUL } from './board.tsx';
import { type Live, useLive } from './live.ts';
import { Missing } from './missing.tsx';
import { ContestGame, PlayForm, Share } from './parts.tsx';

const TICK_MS = 250;

export function HostedContest({ id }: { readonly id: string }): JSX.Element {
  const words = say(contestWords);
  const [rows, setRows] = useState(SCREENFUL);
  const { live, problem, refresh } = useLive(id, rows);
  const { value: host } = useLoaded(findOwnHost, [live === undefined]);
  const [isRemoving, setRemoving] = useState(false);
  const [asking, setAsking] = useState<HallRow | 'close' | null>(null);
  if (!live) return <Missing problem={problem} onRetry={isUnknownContest(problem) ? undefined : refresh} />;

  const { contest, standings } = live;
  const isOpen = contest.closesIn > 0;
  const hasRows = standings.players > 0;
  const address = host && publicAddress(host);
  const answer = (isSure: boolean): void => {
    setAsking(null);
    if (!isSure || !asking) return;
    const request = { id, secret: deviceSecret() };
    const change =
      asking === 'close'
        ? askHall(HOST, 'closeContest', request)
        : askHall(HOST, 'removeFromContest', { ...request, player: asking.player });
    change.then(refresh, reportProblem);
  };
  const tools = contest.isYours && (
    <>
      {hasRows && <Button onClick={() => downloadCsv(contest).catch(reportProblem)}>{words.downloadCsv}</Button>}
      {hasRows && (
        <Button onClick={() => setRemoving(!isRemoving)}>{isRemoving ? words.done : words.removeEntries}</Button>
      )}
      {isOpen && <Button onClick={() => setAsking('close')}>{words.closeNow}</Button>}
    </>
  );
  return (
    <Page title={contest.title || words.one} back="together" actions={tools}>
      <div class={contest.isYours ? 'contest yours' : 'contest'}>
        <Entry live={live} />
        <section class="section contest-standings">
          <h2>
            {isOpen ? say(hallPageWords).standings : words.finalStandings}
            {hasRows && <small class="quiet">{words.players(standings.players)}</small>}
          </h2>
          {problem !== undefined && <p role="alert">{words.stale}</p>}
          {hasRows ? (
            <Board
              standings={standings}
              isWithheld={withholdsReplays(contest)}
              onRemove={isRemoving ? setAsking : undefined}
            />
          ) : (
            <p class="empty">{isOpen ? words.nobodyYet : words.nobody}</p>
          )}
          {standings.rows.length < standings.players && (
            <Button onClick={() => setRows(rows * 2)}>{words.showMore}</Button>
          )}
        </section>
        {host && isOpen && (
          <Share link={`${address ?? HOST}#/contest/${id}`} warning={address ? undefined : say(roomWords).onlyHere} />
        )}
      </div>
      {asking === 'close' && <Confirm question={words.sureToClose} action={words.closeNow} onAnswer={answer} />}
      {asking && asking !== 'close' && (
        <Confirm question={words.sureToRemove(asking.name)} action={words.remove} onAnswer={answer} />
      )}
    </Page>
  );
}

async function downloadCsv({ id, title }: Contest): Promise<void> {
  const { rows } = await loadStandings(HOST, { ranking: { contest: id }, rows: Number.POSITIVE_INFINITY });
  download(`${title || 'fangkuai-contest'}.csv`, scoresCsv(rows, language.peek()), 'text/csv');
}

function Entry({ live: { contest, deadline } }: { readonly live: Live }): JSX.Element {
  const words = say(contestWords);
  const options = useMemo(() => ({ ...contest, rules: parseRules(contest.rules) }), [contest.id]);
  return (
    <div class="section contest-entry">
      <ContestGame options={options} />
      {contest.closesIn > 0 ? (
        <>
          <Clock deadline={deadline} />
          <PlayForm contest={contest.id} options={options} />
        </>
      ) : (
        <>
          <p role="status">{words.closedAt(formatMoment(contest.closesAt, language.value))}</p>
          <Button onClick={() => playSelection(options)}>{words.playAnyway}</Button>
        </>
      )}
    </div>
  );
}

function Clock({ deadline }: { readonly deadline: number }): JSX.Element {
  const [, tick] = useState({});
  useEffect(() => {
    const timer = setInterval(() => tick({}), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <p class="contest-clock" role="timer">
      <span class="quiet">{say(contestWords).timeLeft}</span>
      <strong>{timeLeftText(deadline - performance.now())}</strong>
    </p>
  );
}
