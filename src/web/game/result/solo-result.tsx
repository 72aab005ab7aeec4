import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { hallWords } from '../../../i18n/hall.ts';
import { raceWords } from '../../../i18n/race.ts';
import { resultWords } from '../../../i18n/result.ts';
import { isSoloMode } from '../../../modes/mode.ts';
import { type Lead, resultLead, whyUnranked } from '../../../present/result.ts';
import { bestOf, nextTarget } from '../../../present/result-pace.ts';
import { useAllServices } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { language, say } from '../../ui/language.ts';
import { lazy, type ResultProps, ScreenLink } from '../feature.tsx';
import GameOwner from '../players/game-owner.tsx';
import { PlayerButton } from '../players/player-button.tsx';
import type { Pacemaker } from './charts.tsx';
import { GameResult, LeadLines } from './game-result.tsx';
import { HostListing } from './listing.tsx';
import { NameForm } from './name-form.tsx';
import { NotRecorded, ReplayLinks, useRecordedGame } from './recorded-game.tsx';
import { SEALS } from './screen.tsx';
import { useFanfare } from './use-fanfare.ts';

const ShareDialog = lazy(() => import('./share-dialog.tsx'));

interface Props extends ResultProps {
  /** How a race went, in place of the game's standing in the records. It is `null` while its ghost loads. */
  readonly race?: { readonly lead: Lead; readonly ghost: Pacemaker } | null;
  readonly again?: string;
}

/** The result of a game for the records: what it came to, who played it, and what can be done with it. */
export default function SoloResult({ race, ...props }: Props): JSX.Element {
  const { listing, players } = useAllServices();
  const { game } = props;
  const { session, purpose } = game;
  const recorded = useRecordedGame(game);
  const { standing, isStored } = recorded;
  const [isSharing, setSharing] = useState(false);
  const isOwn = game.player === players.current.value.id;
  const isKnown = standing !== undefined || !isStored;
  const lead = isKnown && (race === undefined ? resultLead(session, standing ?? null, language.value) : race?.lead);
  const ownStanding = purpose.kind !== 'race' && standing;
  const best = ownStanding && bestOf(ownStanding);
  const isTriumph = !!lead && lead.isTriumph;
  const isBeaten = !!lead && lead.isBeaten;
  useFanfare(
    session,
    race ? (isTriumph && 'victory') || (!!isBeaten && 'defeat') : isTriumph && !!standing?.best && 'best',
  );

  const more = (
    <>
      <ReplayLinks id={recorded.id} />
      {isSoloMode(session.setup.mode) && <Button onClick={() => setSharing(true)}>{say(raceWords).share}</Button>}
      {best && <ScreenLink to={`race/${best.id}`}>{say(raceWords).raceBest}</ScreenLink>}
      <ScreenLink to="hall">{say(hallWords).title}</ScreenLink>
      <PlayerButton />
    </>
  );
  const status = (
    <>
      {lead && <LeadLines {...lead} />}
      <NotRecorded {...recorded} />
    </>
  );
  return (
    <GameResult
      {...{ ...props, status, more }}
      mood={isTriumph ? 'won' : isBeaten ? 'lost' : 'plain'}
      seal={isTriumph ? SEALS[race ? 'won' : 'best'] : isBeaten ? SEALS.lost : undefined}
      target={ownStanding ? nextTarget(ownStanding, language.value) : null}
      against={race ? race.ghost : standing?.best && { name: say(resultWords).yourBest, splits: standing.best.splits }}
    >
      {!isOwn && <GameOwner />}
      {standing && isOwn && !whyUnranked(session) && <NameForm session={session} />}
      {standing && isOwn && listing.isForHall(standing.entry, purpose) && (
        <HostListing entry={standing.entry} purpose={purpose} />
      )}
      {isSharing && <ShareDialog session={session} onClose={() => setSharing(false)} />}
    </GameResult>
  );
}
