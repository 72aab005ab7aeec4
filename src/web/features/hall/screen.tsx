import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { everyoneWords } from '../../../i18n/everyone.ts';
import { hallWords } from '../../../i18n/hall.ts';
import { hallPageWords } from '../../../i18n/hall-page.ts';
import { recordsProblem } from '../../../i18n/problems/records.ts';
import { viewerWords } from '../../../i18n/viewer.ts';
import { formatDay } from '../../../present/hall.ts';
import type { Entry } from '../../../records/entry.ts';
import { ScreenLink, useFeatures } from '../../game/feature.tsx';
import { PlayerButton } from '../../game/players/player-button.tsx';
import { isClearedWhenUnused } from '../../platform/browser.ts';
import { download, pickFile } from '../../platform/files.ts';
import type { ScreenProps } from '../../platform/router.ts';
import type { AllServices } from '../../services/context.ts';
import { useAllServices, useServices } from '../../services/context.ts';
import { openFile } from '../../services/open-file.ts';
import { transferOf } from '../../services/transfer.ts';
import { Button } from '../../ui/button.tsx';
import { Choices } from '../../ui/choices.tsx';
import { language, say } from '../../ui/language.ts';
import { Page } from '../../ui/page.tsx';
import { Everyone } from './everyone.tsx';
import styles from './hall.module.css';
import { History } from './history.tsx';
import { ImportSummary } from './import-summary.tsx';
import { ClaimScreen } from './other-device.tsx';
import { PlayerScreen } from './player-page.tsx';
import { TopTens } from './top-tens.tsx';

export default function Hall({ arg }: ScreenProps): JSX.Element {
  const { host, outbox } = useAllServices();
  const [view, detail = ''] = arg.split('/');
  useEffect(() => {
    host.recheck();
    void outbox.sync();
  }, []);
  if (view === 'me' || view === 'player') return <PlayerScreen key={arg} id={view === 'me' ? null : detail} />;
  if (view === 'claim') return <ClaimScreen key={arg} code={detail} />;
  return <Tables isShared={view === 'everyone' && host.isPresent.value} view={view === 'history' ? view : ''} />;
}

function Tables({ isShared, view }: { readonly isShared: boolean; readonly view: string }): JSX.Element {
  const { host, records, router } = useAllServices();
  const services = useAllServices();
  const words = say(hallPageWords);
  const { data: newest, error } = useQuery({
    queryKey: ['records', 'newest'],
    queryFn: () => records.last('date', null, 1),
  });
  const ownPage = <ScreenLink to="hall/me">{say(everyoneWords).yourPage}</ScreenLink>;
  const actions = (
    <>
      <Button onClick={() => pickFile((file) => openFile(services, file))}>{words.import}</Button>
      <Button disabled={!newest} onClick={() => downloadExport(services)}>
        {words.export}
      </Button>
    </>
  );
  return (
    <Page title={say(hallWords).title} actions={isShared ? ownPage : actions}>
      {host.isPresent.value && (
        <div class="row">
          <Choices
            label={say(everyoneWords).whose}
            value={isShared}
            options={[
              [false, say(everyoneWords).device],
              [true, say(everyoneWords).title],
            ]}
            onChange={(isChosen) => router.go(isChosen ? 'hall/everyone' : 'hall')}
          />
        </div>
      )}
      {!isShared && <OnDevice view={view} newest={newest} error={error} />}
      {isShared && (newest || error) && <Everyone latest={newest?.[0]?.table} />}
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
  const { router } = useServices();
  const transfer = transferOf(useAllServices()).progress;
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
      {newest?.length === 0 && (
        <div class="empty">
          <p>{words.empty}</p>
          <ScreenLink to="" isPrimary>
            {words.play}
          </ScreenLink>
        </div>
      )}
      {newest?.[0] && (
        <>
          <div class={`${styles.views} row`}>
            <Choices
              label={words.view}
              value={view}
              options={[
                ['', words.topTens],
                ['history', say(hallWords).history],
              ]}
              onChange={(chosen) => router.go(`hall/${chosen}`, 'replace')}
            />
            <PlayerButton />
            <ScreenLink class="" to="replay">
              {say(viewerWords).open}
            </ScreenLink>
          </div>
          {view === 'history' ? <History /> : <TopTens latest={newest[0]} />}
        </>
      )}
      {newest && view === '' && PuzzleRuns && <PuzzleRuns />}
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
