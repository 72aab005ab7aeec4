import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { everyoneWords } from '../../../i18n/everyone.ts';
import { hallWords } from '../../../i18n/hall.ts';
import { hallPageWords } from '../../../i18n/hall-page.ts';
import { recordsProblem } from '../../../i18n/problems/records.ts';
import { viewerWords } from '../../../i18n/viewer.ts';
import { formatDay } from '../../../present/hall.ts';
import type { Entry } from '../../../records/entry.ts';
import { ScreenLink, useFeatures } from '../../game/feature.tsx';
import { isClearedWhenUnused } from '../../platform/browser.ts';
import { download, pickFile } from '../../platform/files.ts';
import type { ScreenProps } from '../../platform/router.ts';
import type { AllServices } from '../../services/context.ts';
import { useAllServices } from '../../services/context.ts';
import { openFile } from '../../services/open-file.ts';
import { transferOf } from '../../services/transfer.ts';
import { Button } from '../../ui/button.tsx';
import { language, say } from '../../ui/language.ts';
import { Page } from '../../ui/page.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { ClaimScreen } from './claim.tsx';
import { Everyone, OwnState } from './everyone.tsx';
import styles from './hall.module.css';
import { History } from './history.tsx';
import { ImportSummary } from './import-summary.tsx';
import { Ladder } from './ladder.tsx';
import { PlayerScreen } from './player-page.tsx';
import { TopTens } from './top-tens.tsx';

export default function Hall({ arg }: ScreenProps): JSX.Element | null {
  const { host, outbox, players, router } = useAllServices();
  const [view, detail = ''] = arg.split('/');
  const isOwnPage = view === 'me' || (view === 'player' && detail === players.current.value.id);
  useEffect(() => {
    host.recheck();
    void outbox.sync();
  }, []);
  useLayoutEffect(() => void (isOwnPage && router.go('player', 'replace')), [isOwnPage]);
  if (isOwnPage) return null;
  if (view === 'player') return <PlayerScreen key={arg} id={detail} />;
  if (view === 'claim') return <ClaimScreen key={arg} code={detail} />;
  return <Tables wanted={view} />;
}

function Tables({ wanted }: { readonly wanted: string }): JSX.Element {
  const { host, players, records, router } = useAllServices();
  const [words, hosted] = [say(hallPageWords), say(everyoneWords)];
  const { data: newest, error } = useQuery({
    queryKey: ['records', 'newest'],
    queryFn: () => records.last('date', null, 1),
  });
  const views: [string, string][] = [
    ['', words.topTens],
    ['history', say(hallWords).history],
  ];
  if (host.isPresent.value) views.push(['everyone', hosted.title], ['ratings', hosted.ladder]);
  const view = views.some(([name]) => name === wanted) ? wanted : '';
  const isShared = view === 'everyone' || view === 'ratings';
  const player = players.current.value.id;
  return (
    <Page title={say(hallWords).title}>
      {(host.isPresent.value || newest?.length !== 0) && (
        <Tabs
          label={words.view}
          value={view}
          options={views}
          onChange={(chosen) => router.go(`hall/${chosen}`, 'replace')}
        />
      )}
      {isShared ? <OwnState key={player} player={player} /> : <OnDevice view={view} newest={newest} error={error} />}
      {view === 'everyone' && (newest || error) && <Everyone latest={newest?.[0]?.table} />}
      {view === 'ratings' && <Ladder />}
    </Page>
  );
}

function OnDevice({
  view,
  newest,
  error,
}: {
  readonly view: string;
  readonly newest?: Entry[];
  readonly error: Error | null;
}): JSX.Element {
  const services = useAllServices();
  const transfer = transferOf(services).progress;
  const { PuzzleRuns } = useFeatures().slots;
  const words = say(hallPageWords);
  return (
    <>
      {transfer.value && <p role="status">{words[transfer.value.kind](transfer.value.done)}</p>}
      <ImportSummary />
      {error && (
        <p class="empty" role="alert">
          {recordsProblem.notSaving(error).describe(language.value)}
        </p>
      )}
      {newest?.length === 0 && <p class="empty">{words.empty}</p>}
      {newest?.[0] && (view === 'history' ? <History /> : <TopTens latest={newest[0]} />)}
      {newest && view === '' && PuzzleRuns && <PuzzleRuns />}
      <div class={`row ${styles.files}`}>
        <Button onClick={() => pickFile((file) => openFile(services, file))}>{words.import}</Button>
        <Button disabled={!newest} onClick={() => downloadExport(services)}>
          {words.export}
        </Button>
        {view === 'history' && <ScreenLink to="replay">{say(viewerWords).open}</ScreenLink>}
      </div>
      {newest?.[0] && isClearedWhenUnused() && <ExportAdvice />}
      {newest && <DamagedRecords />}
    </>
  );
}

function downloadExport(services: AllServices): void {
  const name = `fangkuai-scores-${formatDay(Date.now())}.json`;
  transferOf(services)
    .export()
    .then((file) => download(name, file), services.notices.report);
}

function ExportAdvice(): JSX.Element {
  const services = useAllServices();
  const words = say(hallPageWords);
  return (
    <div class="row quiet">
      {words.clearedWhenUnused}
      <Button onClick={() => downloadExport(services)}>{words.keepCopy}</Button>
    </div>
  );
}

function DamagedRecords(): JSX.Element | null {
  const { records } = useAllServices();
  const words = say(hallPageWords);
  const { data: damaged } = useQuery({ queryKey: ['records', 'damaged'], queryFn: () => records.damaged() });
  if (!damaged?.length) return null;
  return (
    <div class="row quiet">
      {words.damagedCount(damaged.length)}
      <Button onClick={() => download('fangkuai-set-aside.json', JSON.stringify(damaged))}>{words.download}</Button>
    </div>
  );
}
