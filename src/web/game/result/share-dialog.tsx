import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { raceWords } from '../../../i18n/race.ts';
import { webWords } from '../../../i18n/web.ts';
import { markOf } from '../../../present/race.ts';
import { gameTitle } from '../../../present/result.ts';
import { makeRaceLink } from '../../../records/links/replay.ts';
import type { Session } from '../../../session/session.ts';
import { download } from '../../platform/files.ts';
import { linkTo } from '../../platform/router.ts';
import { useAllServices } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { useCopy } from '../../ui/clipboard.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { language, say } from '../../ui/language.ts';
import { Problem } from '../../ui/problem.tsx';
import { useDevices } from '../context.ts';
import styles from './share-dialog.module.css';
import { resultPicture } from './share-picture.ts';

const PICTURE = { name: 'fangkuai-result.png', type: 'image/png' };

/** A result as a picture, and a link that dares others to beat it. */
export default function ShareDialog({
  session,
  onClose,
}: {
  readonly session: Session;
  readonly onClose: () => void;
}): JSX.Element {
  const { games, host, notices, players } = useAllServices();
  const copyText = useCopy();
  const devices = useDevices();
  const words = say(raceWords);
  const { name } = players.ownerOf(games.current.value?.player);
  const { data: picture } = useQuery({
    queryKey: ['picture', name, language.value],
    queryFn: () => resultPicture(session, name, devices.lookFor(session.setup.rules)),
  });
  const { data: link, error } = useQuery({
    queryKey: ['race link', name],
    queryFn: async () => linkTo(`race/${await makeRaceLink({ name, replay: session.replay() })}`),
  });
  // Closing the device's share sheet is no fault.
  const send = (data: ShareData): unknown =>
    navigator.share(data).catch((failure: Error) => failure.name === 'AbortError' || notices.report(failure));
  const [isCopied, setCopied] = useState(false);
  const source = useMemo(() => picture && URL.createObjectURL(picture), [picture]);
  useEffect(() => () => void (source && URL.revokeObjectURL(source)), [source]);

  const summary = `${gameTitle(session.setup, language.value)} · ${markOf(session, language.value)}`;
  const files = picture ? [new File([picture], PICTURE.name, PICTURE)] : [];
  // Some apps drop a `url` that comes with a file, so the link is part of the text.
  const text = `${summary}\n${words.dare} ${link}`;
  const shared = [{ text, files }, { text }].find((data) => navigator.canShare?.(data));
  return (
    <Dialog title={words.share} onClose={onClose}>
      <div class={styles.picture}>{source && <img src={source} alt={summary} />}</div>
      {!error ? (
        <p class={`${styles.note} quiet`}>
          {words.shareHelp} {host.isLoopback && words.onlyHere}
        </p>
      ) : (
        <Problem class={styles.note} error={error} />
      )}
      <div class={`pair ${styles.actions}`}>
        {shared && (
          <Button isPrimary disabled={!link || !picture} onClick={() => send(shared)}>
            {words.send}
          </Button>
        )}
        <Button isPrimary={!shared} disabled={!link} onClick={() => link && copyText(link, () => setCopied(true))}>
          <span aria-live="polite">{isCopied ? say(webWords).copied : words.copyLink}</span>
        </Button>
        <Button disabled={!picture} onClick={() => picture && download(PICTURE.name, picture, PICTURE.type)}>
          {words.savePicture}
        </Button>
        <Button onClick={onClose}>{say(webWords).back}</Button>
      </div>
    </Dialog>
  );
}
