import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { hallWords } from '../../../i18n/hall.ts';
import { raceWords } from '../../../i18n/race.ts';
import { isSoloMode } from '../../../modes/mode.ts';
import { type Lead, resultLead, whyUnranked } from '../../../present/result.ts';
import type { Entry } from '../../../records/entry.ts';
import { ranksAbove, type Standing } from '../../../records/standing.ts';
import { useAllServices } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { classes } from '../../ui/classes.ts';
import { language, say } from '../../ui/language.ts';
import { useDevices } from '../context.ts';
import type { ResultProps } from '../feature.tsx';
import { lazy, ScreenLink } from '../feature.tsx';
import GameOwner from '../players/game-owner.tsx';
import { PlayerButton } from '../players/player-button.tsx';
import { HostListing } from './listing.tsx';
import { NameForm } from './name-form.tsx';
import { NotRecorded, ReplayLinks, useRecordedGame } from './recorded-game.tsx';
import styles from './result.module.css';

const ShareDialog = lazy(() => import('./share-dialog.tsx'));

interface Props extends ResultProps {
  /** In place of the game's standing in the records. It is `null` while it loads. */
  readonly lead?: Lead | null;
}

/** The body of a result: what the game came to, who played it, and what can be done with it. */
export function SoloResult({ game, figures, commands, lead: ownLead }: Props): JSX.Element {
  const { listing, players } = useAllServices();
  const { session, purpose } = game;
  const recorded = useRecordedGame(game);
  const { standing, isStored } = recorded;
  const [needsName] = useState(players.ownerOf(game.player).name === '');
  const [isSharing, setSharing] = useState(false);
  const isOwn = game.player === players.current.value.id;
  const lead = ownLead === undefined ? resultLead(session, standing ?? null, language.value) : ownLead;
  const best = standing && purpose.kind !== 'race' && bestOf(standing);
  const asksName = isStored && !whyUnranked(session);
  return (
    <>
      <div class={`${styles.record} ${styles.result}`}>
        <div role="status">
          {lead && (standing !== undefined || !isStored) && (
            <LeadLines lead={lead} isFirstRecord={!ownLead && !standing?.best} />
          )}
          <NotRecorded {...recorded} />
        </div>
        {figures}
        {!isOwn && <GameOwner />}
        {asksName && (needsName && isOwn ? <NameForm session={session} /> : <PlayerButton />)}
        {standing && isOwn && listing.isForHall(standing.entry, purpose) && (
          <HostListing entry={standing.entry} purpose={purpose} />
        )}
        <div class="row">
          {isSoloMode(session.setup.mode) && <Button onClick={() => setSharing(true)}>{say(raceWords).share}</Button>}
          <ReplayLinks id={recorded.id} />
        </div>
        <div class={`row ${styles.links}`}>
          {best && <ScreenLink to={`race/${best.id}`}>{say(raceWords).raceBest}</ScreenLink>}
          <ScreenLink to="hall">{say(hallWords).title}</ScreenLink>
        </div>
        {isSharing && <ShareDialog session={session} onClose={() => setSharing(false)} />}
      </div>
      {commands()}
    </>
  );
}

/** The player's best in the table, which may be this very game. */
function bestOf({ entry, rank, best }: Standing): Entry | null {
  return rank && (!best || ranksAbove(entry, best)) ? entry : best;
}

function LeadLines({ lead, isFirstRecord }: { readonly lead: Lead; readonly isFirstRecord: boolean }): JSX.Element {
  const devices = useDevices();
  const { headline, details, isTriumph } = lead;
  useEffect(() => void (isTriumph && !isFirstRecord && devices.playSound('best')), []);
  return (
    <p class={classes(styles.standing, isTriumph && styles.best)}>
      {isTriumph && (
        <span class={styles.stamp} aria-hidden="true">
          ★
        </span>
      )}
      <strong>{headline}</strong>
      {details.map((detail) => (
        <span class="quiet">{detail}</span>
      ))}
    </p>
  );
}
