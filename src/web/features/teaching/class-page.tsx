import { useMutation } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { withinAsync } from '../../../i18n/problem.ts';
import { webWords } from '../../../i18n/web.ts';
import type { SchoolClass } from '../../../net/class-calls.ts';
import { CLASS_LIMITS } from '../../../net/class-calls.ts';
import { csvText } from '../../../present/csv.ts';
import { ScreenLink } from '../../game/feature.tsx';
import { download, pickFile } from '../../platform/files.ts';
import { useAllServices, useServices } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { useScreenState } from '../../ui/hooks.ts';
import { language, say } from '../../ui/language.ts';
import { Page, Section } from '../../ui/page.tsx';
import { Problem } from '../../ui/problem.tsx';
import { newsIn, parseClassText, readClassFile } from './class-list.ts';
import styles from './teaching.module.css';
import { termSheet } from './term-sheet.ts';
import { teachingWords } from './words.ts';

export interface ClassProps {
  readonly schoolClass: SchoolClass;
}

export function ClassPage({ schoolClass }: ClassProps): JSX.Element {
  const words = say(teachingWords);
  const { host, notices } = useAllServices();
  const { id, title, pupils, code } = schoolClass;
  const renewCode = (): void =>
    void host.ask('newTeacherCode', { ...host.caller(), id }).then(() => host.announceChange(), notices.report);
  const actions = pupils.length > 0 && (
    <>
      <ScreenLink to={`class/${id}/slips`}>{words.slips}</ScreenLink>
      <ScreenLink to={`contest/for/${id}`} isPrimary>
        {words.newContest}
      </ScreenLink>
    </>
  );
  return (
    <Page title={title} back="class" actions={actions}>
      {pupils.length > 0 && <Term schoolClass={schoolClass} />}
      <details class="section" open={pupils.length === 0}>
        <summary>{words.addPupils}</summary>
        <AddPupils schoolClass={schoolClass} />
      </details>
      <details class="section" open={schoolClass.contests.length === 0}>
        <summary>{words.yourCode}</summary>
        <strong class={styles.code}>{code}</strong>
        <p class="quiet">{words.keepCode}</p>
        <Button onClick={renewCode}>{words.newSlip}</Button>
      </details>
    </Page>
  );
}

function AddPupils({ schoolClass: { id, pupils } }: ClassProps): JSX.Element {
  const { host, notices } = useAllServices();
  const words = say(teachingWords);
  const [text, setText] = useScreenState('list', '');
  const add = useMutation({
    async mutationFn(file?: File) {
      const news = newsIn(
        file ? await withinAsync(file.name, () => readClassFile(file)) : parseClassText(text),
        pupils,
      );
      for (let from = 0; from < news.length; from += CLASS_LIMITS.pupilsACall) {
        await host.ask('addPupils', {
          ...host.caller(),
          id,
          pupils: news.slice(from, from + CLASS_LIMITS.pupilsACall),
        });
      }
      notices.notify(words.added(news.length));
      if (!file) setText('');
    },
    onSettled: () => host.announceChange(),
  });
  return (
    <div class={styles.form}>
      <textarea
        class="input"
        rows={8}
        aria-label={words.paste}
        placeholder={words.paste}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <Problem error={add.error} />
      <div class="row">
        <Button disabled={add.isPending} onClick={() => pickFile(add.mutate)}>
          {words.openFile}
        </Button>
        <Button disabled={add.isPending || text.trim() === ''} onClick={() => add.mutate(undefined)}>
          {words.add}
        </Button>
      </div>
    </div>
  );
}

function Term({ schoolClass }: ClassProps): JSX.Element {
  const { notices } = useServices();
  const words = say(teachingWords);
  const { title, pupils, contests } = schoolClass;
  const [editedId, setEditedId] = useState('');
  const edited = pupils.find(({ player }) => player === editedId);
  const sheet = termSheet(schoolClass, language.value);
  const [header, ...rows] = sheet;
  const downloadXlsx = async (): Promise<void> => {
    const file = await (await import('../../../present/spreadsheet.ts')).xlsxFile(sheet);
    download(`${title}.xlsx`, file, file.type);
  };
  return (
    <Section title={words.term}>
      <div class="row">
        <Button onClick={() => downloadXlsx().catch(notices.report)}>{words.downloadXlsx}</Button>
        <Button onClick={() => download(`${title}.csv`, csvText(sheet), 'text/csv')}>{words.downloadCsv}</Button>
      </div>
      <div class={styles.term}>
        <table class="table" aria-label={words.term}>
          <thead>
            <tr>
              {header.map((cell, at) => (
                <th scope="col">{at < 2 ? cell : <a href={`#/contest/${contests[at - 2].id}`}>{cell}</a>}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(([number, name, ...results], at) => (
              <tr key={pupils[at].player}>
                <td>{number}</td>
                <th scope="row">
                  <button type="button" aria-haspopup="dialog" onClick={() => setEditedId(pupils[at].player)}>
                    {name}
                  </button>
                </th>
                {results.map((cell) => (
                  <td>{cell === '' ? '–' : cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {edited && <PupilDialog id={schoolClass.id} pupil={edited} onClose={() => setEditedId('')} />}
    </Section>
  );
}

function PupilDialog({
  id,
  pupil,
  onClose,
}: {
  readonly id: string;
  readonly pupil: SchoolClass['pupils'][number];
  onClose(): void;
}): JSX.Element {
  const { host, notices } = useAllServices();
  const words = say(teachingWords);
  const [isRemoving, setRemoving] = useState(false);
  const name = `${pupil.number} ${pupil.name}`.trim();
  const ask = (call: 'newSlip' | 'removePupil'): void =>
    void host
      .ask(call, { ...host.caller(), id, player: pupil.player })
      .then(() => host.announceChange(), notices.report);
  if (isRemoving)
    return (
      <Confirm
        question={words.sureToRemove(name)}
        action={words.remove}
        onAnswer={(isSure) => (isSure ? ask('removePupil') : onClose())}
      />
    );
  return (
    <Dialog title={words.edit(name)} onClose={onClose}>
      <strong class={styles.code}>{pupil.code}</strong>
      <p class="quiet">{words.newSlipHelp}</p>
      <div class="row">
        <Button onClick={onClose}>{say(webWords).back}</Button>
        <Button onClick={() => ask('newSlip')}>{words.newSlip}</Button>
        <Button onClick={() => setRemoving(true)}>{words.remove}</Button>
      </div>
    </Dialog>
  );
}
