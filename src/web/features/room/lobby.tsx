import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { roomWords } from '../../../i18n/room.ts';
import { versusWords } from '../../../i18n/versus.ts';
import { webWords } from '../../../i18n/web.ts';
import type { BattlePreset } from '../../../modes/versus.ts';
import { roomLink } from '../../../net/api.ts';
import type { HostInfo } from '../../../net/messages.ts';
import { optionRows, optionsSummary } from '../../../present/match-options.ts';
import { canStart, hasFreeSeat } from '../../../present/room.ts';
import { ScreenLink } from '../../game/feature.tsx';
import { PresetPicker } from '../../game/match/preset-picker.tsx';
import { OptionSelect } from '../../game/option-select.tsx';
import { TryBoard } from '../../game/stage/try-board.tsx';
import { useAllServices, useFeatureState, useServices } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { classes } from '../../ui/classes.ts';
import { useCopy } from '../../ui/clipboard.tsx';
import { Fold } from '../../ui/fold.tsx';
import { language, say } from '../../ui/language.ts';
import { Page, Section } from '../../ui/page.tsx';
import { QrCode } from '../../ui/qr-code.tsx';
import { Members } from './members.tsx';
import { ReadyButton, type RoomProps, Status, Talk } from './parts.tsx';
import styles from './room.module.css';
import { RoomState } from './state.ts';

export function Lobby(props: RoomProps): JSX.Element {
  const { client } = props.connection;
  const { hostInfo } = useFeatureState(RoomState);
  const { code, options, isOwner } = client;
  const words = say(roomWords);
  const isWatching = client.me?.isWatching ?? false;
  // Each change of an option brings a fresh copy of the rules, which would start the warm-up again.
  const rules = useMemo(() => options.rules, [JSON.stringify(options.rules)]);
  return (
    <Page title={words.named(code)} back={client.tournament ? `tournament/${client.tournament}` : 'together'}>
      <div class={classes(styles.lobby, isWatching ? styles.watching : !isOwner && styles.guest)}>
        <Members {...props}>
          <div class={styles.readyBar}>
            <Status {...props} />
            {!isWatching && <ReadyButton {...props} text={words.ready} />}
            {isWatching && !client.tournament && (
              <Button disabled={!hasFreeSeat(client)} onClick={() => client.send('watch', false)}>
                {words.play}
              </Button>
            )}
            {isOwner && canStart(client) && <Button onClick={() => client.send('start', null)}>{words.start}</Button>}
          </div>
        </Members>
        <div class={styles.lobbyColumn}>
          {hostInfo && !client.tournament && <Invitation info={hostInfo} code={code} />}
          <GameOptions {...props} />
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

/** What will be played. The owner picks a preset, and everything else is folded away. */
function GameOptions({ connection: { client } }: RoomProps): JSX.Element {
  const { ruleSets } = useServices();
  const { options, isOwner, me } = client;
  const words = say(roomWords);
  const rows = useMemo(
    () => optionRows(options, ruleSets.all.value, language.value).filter(({ name }) => name !== 'preset'),
    [options, ruleSets.all.value, language.value],
  );
  const pick = (preset: BattlePreset): void => client.send('options', { ...options, preset });
  return (
    <Section title={optionsSummary(options, language.value)}>
      {options.mode === 'versus' && <PresetPicker preset={options.preset} onChange={isOwner ? pick : undefined} />}
      <Fold
        name="room"
        title={say(versusWords).more}
        summary={isOwner ? (options.isListed ? words.listed : words.unlisted) : ''}
      >
        {isOwner &&
          rows.map((row) => (
            <OptionSelect key={row.name} row={row} onChange={(chosen) => client.send('options', chosen)} />
          ))}
        <div class={`row ${styles.memberActions}`}>
          {!client.tournament && !me?.isWatching && (
            <Button onClick={() => client.send('watch', true)}>{words.watch}</Button>
          )}
          <ScreenLink to="settings">{say(webWords).places.settings}</ScreenLink>
        </div>
      </Fold>
    </Section>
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
