import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { roomWords } from '../../../i18n/room.ts';
import { webWords } from '../../../i18n/web.ts';
import { roomLink } from '../../../net/api.ts';
import type { HostInfo } from '../../../net/messages.ts';
import { optionRows, optionsSummary } from '../../../present/match-options.ts';
import { canStart, hasFreeSeat } from '../../../present/room.ts';
import { ScreenLink } from '../../game/feature.tsx';
import { OptionSelect } from '../../game/option-select.tsx';
import { TryBoard } from '../../game/stage/try-board.tsx';
import { useAllServices, useFeatureState, useServices } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { useCopy } from '../../ui/clipboard.tsx';
import { language, say } from '../../ui/language.ts';
import { Page, Section } from '../../ui/page.tsx';
import { QrCode } from '../../ui/qr-code.tsx';
import { Members } from './members.tsx';
import { ReadyButton, type RoomProps, Status, Talk } from './parts.tsx';
import styles from './room.module.css';
import { RoomState } from './state.ts';

export function Lobby(props: RoomProps): JSX.Element {
  const { ruleSets } = useServices();
  const { connection } = props;
  const { client } = connection;
  const { hostInfo } = useFeatureState(RoomState);
  const { code, options, isOwner } = client;
  const words = say(roomWords);
  const isWatching = client.me?.isWatching ?? false;
  // Each change of an option brings a fresh copy of the rules, which would start the warm-up again.
  const rules = useMemo(() => options.rules, [JSON.stringify(options.rules)]);
  const rows = useMemo(
    () => optionRows(options, ruleSets.all.value, language.value),
    [options, ruleSets.all.value, language.value],
  );
  const actions = (
    <>
      {!client.tournament && (
        <Button disabled={isWatching && !hasFreeSeat(client)} onClick={() => client.send('watch', !isWatching)}>
          {isWatching ? words.play : words.watch}
        </Button>
      )}
      <ScreenLink to="settings">{say(webWords).places.settings}</ScreenLink>
    </>
  );
  return (
    <Page
      title={words.named(code)}
      back={client.tournament ? `tournament/${client.tournament}` : 'together'}
      actions={actions}
    >
      <div
        class={
          isWatching ? `${styles.lobby} ${styles.watching}` : isOwner ? styles.lobby : `${styles.lobby} ${styles.guest}`
        }
      >
        <div class={styles.lobbyBar}>
          <div>
            <strong>{optionsSummary(options, language.value)}</strong>
            <Status {...props} />
          </div>
          {isOwner && (
            <Button disabled={!canStart(client)} onClick={() => client.send('start', null)}>
              {words.start}
            </Button>
          )}
          {!isWatching && <ReadyButton {...props} text={words.ready} />}
        </div>
        <Members {...props} />
        <div class={styles.lobbyColumn}>
          {hostInfo && !client.tournament && <Invitation info={hostInfo} code={code} />}
          {isOwner && (
            <Section title={words.game}>
              {rows.map((row) => (
                <OptionSelect key={row.name} row={row} onChange={(chosen) => client.send('options', chosen)} />
              ))}
            </Section>
          )}
        </div>
        {!isWatching && (
          <Section title={words.warmUp}>
            <TryBoard rules={rules} />
          </Section>
        )}
      </div>
      <Talk {...props} />
    </Page>
  );
}

function Invitation({ info, code }: { readonly info: HostInfo; readonly code: string }): JSX.Element {
  const { host } = useAllServices();
  const copyText = useCopy();
  const words = say(roomWords);
  const address = host.publicAddress(info);
  const link = roomLink(address ?? host.url, code);
  return (
    <Section title={words.invite}>
      <div class={styles.invitation}>
        {address && <QrCode text={link} />}
        <div>
          <strong class={styles.roomCode}>{code}</strong>
          <p class="quiet">{address ? words.scan : words.onlyHere}</p>
          <p class={styles.roomLink}>{link}</p>
          <Button onClick={() => copyText(link)}>{words.copyLink}</Button>
        </div>
      </div>
    </Section>
  );
}
