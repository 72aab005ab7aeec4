import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { contestWords } from '../../../i18n/contest.ts';
import { hallPageWords } from '../../../i18n/hall-page.ts';
import { playerWords } from '../../../i18n/players.ts';
import { netProblem } from '../../../i18n/problems/net.ts';
import { roomWords } from '../../../i18n/room.ts';
import { isUnknownContest } from '../../../net/contest.ts';
import { type Contest, type HallRow, loadStandings, withholdsReplays } from '../../../net/hall-calls.ts';
import { scoresCsv } from '../../../present/csv.ts';
import { entryName, formatMoment } from '../../../present/hall.ts';
import { parseRules } from '../../../rules/schema.ts';
import { CodeForm } from '../../game/players/sign-in.tsx';
import { download } from '../../platform/files.ts';
import { useAllServices, useServices } from '../../services/context.ts';
import type { Host } from '../../services/host.ts';
import { Button } from '../../ui/button.tsx';
import { classes } from '../../ui/classes.ts';
import { Confirm } from '../../ui/dialog.tsx';
import { language, say } from '../../ui/language.ts';
import { Page } from '../../ui/page.tsx';
import { Board, SCREENFUL } from './board.tsx';
import { ClosingDialog } from './closing.tsx';
import styles from './contest.module.css';
import { type Live, useLive } from './live.ts';
import { ContestGame, Missing, PlayForm, Share } from './parts.tsx';
import { timeLeftText } from './time-left.ts';

const TICK_MS = 250;

export function HostedContest({ id }: { readonly id: string }): JSX.Element {
  const { host, notices } = useAllServices();
  const words = say(contestWords);
  const [rows, setRows] = useState(SCREENFUL);
  const { live, problem, refresh } = useLive(id, rows);
  const { data: info } = useQuery({ queryKey: ['host info', live === undefined], queryFn: host.find });
  const [isMoving, setMoving] = useState(false);
  const [isRemoving, setRemoving] = useState(false);
  const [asking, setAsking] = useState<HallRow | 'close' | null>(null);
  if (!live) return <Missing problem={problem} onRetry={isUnknownContest(problem) ? undefined : refresh} />;

  const { contest, standings } = live;
  const isOpen = contest.closesIn > 0;
  const hasRows = standings.players > 0;
  const address = info && host.publicAddress(info);
  const answer = (isSure: boolean): void => {
    setAsking(null);
    if (!isSure || !asking) return;
    const request = { id, secret: host.caller().secret };
    const change =
      asking === 'close'
        ? host.ask('closeContest', request)
        : host.ask('removeFromContest', { ...request, player: asking.player });
    change.then(refresh, notices.report);
  };
  const moveClosing = (closesAt: number | null): void => {
    setMoving(false);
    if (closesAt !== null) host.ask('moveClosing', { ...host.caller(), id, closesAt }).then(refresh, notices.report);
  };
  const moveText = isOpen ? words.extend : words.reopen;
  const tools = contest.isYours && (
    <>
      {hasRows && <Button onClick={() => downloadCsv(host, contest).catch(notices.report)}>{words.downloadCsv}</Button>}
      {hasRows && (
        <Button onClick={() => setRemoving(!isRemoving)}>{isRemoving ? words.done : words.removeEntries}</Button>
      )}
      <Button onClick={() => setMoving(true)}>{moveText}</Button>
      {isOpen && <Button onClick={() => setAsking('close')}>{words.closeNow}</Button>}
    </>
  );
  return (
    <Page title={contest.title || words.one} back="together" actions={tools}>
      <div class={classes(styles.contest, contest.isYours && styles.yours)}>
        <Entry live={live} />
        <section class={`section ${styles.standings}`}>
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
          {contest.absent?.length ? (
            <details class={styles.absent}>
              <summary>{words.absent(contest.absent.length)}</summary>
              <p>{contest.absent.map(({ number, name }) => `${number} ${name}`.trim()).join(' · ')}</p>
            </details>
          ) : null}
        </section>
        {info && isOpen && (
          <Share
            link={`${address ?? host.url}#/contest/${id}`}
            warning={address ? undefined : say(roomWords).onlyHere}
          />
        )}
      </div>
      {isMoving && (
        <ClosingDialog title={moveText} closesAt={isOpen ? contest.closesAt : undefined} onAnswer={moveClosing} />
      )}
      {asking === 'close' && <Confirm question={words.sureToClose} action={words.closeNow} onAnswer={answer} />}
      {asking && asking !== 'close' && (
        <Confirm
          question={words.sureToRemove(entryName(asking, language.value))}
          action={words.remove}
          onAnswer={answer}
        />
      )}
    </Page>
  );
}

async function downloadCsv(host: Host, { id, title }: Contest): Promise<void> {
  const { rows } = await loadStandings(host.url, { ranking: { contest: id }, rows: Number.POSITIVE_INFINITY });
  download(`${title || 'fangkuai-contest'}.csv`, scoresCsv(rows, language.peek()), 'text/csv');
}

function Entry({ live: { contest, deadline } }: { readonly live: Live }): JSX.Element {
  const { games } = useServices();
  const words = say(contestWords);
  const options = useMemo(() => ({ ...contest, rules: parseRules(contest.rules) }), [contest.id]);
  return (
    <div class={`section ${styles.entry}`}>
      <ContestGame options={options} />
      {contest.closesIn > 0 ? (
        <>
          <Clock deadline={deadline} />
          {contest.barred === 'notInClass' ? (
            !contest.isYours && <CodeForm label={say(playerWords).slipCode} action={say(playerWords).signIn} />
          ) : (
            <PlayForm
              contest={contest.id}
              options={options}
              refusal={contest.barred && netProblem[contest.barred]()}
              triesLeft={contest.triesLeft}
            />
          )}
        </>
      ) : (
        <>
          <p role="status">{words.closedAt(formatMoment(contest.closesAt, language.value))}</p>
          <Button onClick={() => games.playSelection(options)}>{words.playAnyway}</Button>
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
    <p class={styles.clock} role="timer">
      <span class="quiet">{say(contestWords).timeLeft}</span>
      <strong>{timeLeftText(deadline - performance.now())}</strong>
    </p>
  );
}
