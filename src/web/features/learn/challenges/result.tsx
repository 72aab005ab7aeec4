import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { medalFor, scoreOf } from '../../../../coach/challenges/challenge.ts';
import { challengeWords } from '../../../../i18n/challenges.ts';
import { challengeLead, nextMedal } from '../../../../present/challenges.ts';
import { bestIn, challengesStore } from '../../../../records/challenges.ts';
import type { ResultProps } from '../../../game/feature.tsx';
import GameOwner from '../../../game/players/game-owner.tsx';
import { GameResult, LeadLines } from '../../../game/result/game-result.tsx';
import { NotRecorded, ReplayLinks, useRecordedGame } from '../../../game/result/recorded-game.tsx';
import SoloResult from '../../../game/result/solo-result.tsx';
import { useFanfare } from '../../../game/result/use-fanfare.ts';
import { useAllServices, useStored } from '../../../services/context.ts';
import { language, say } from '../../../ui/language.ts';
import { bestsBefore, useAward } from './award.ts';
import { sealOf } from './medal.tsx';

export default function ChallengeResult(props: ResultProps): JSX.Element {
  const { game } = props;
  const { session } = game;
  const { players } = useAllServices();
  const bests = useStored(challengesStore);
  const recorded = useRecordedGame(game);
  const score = useMemo(() => scoreOf(session), [game]);
  useLayoutEffect(useAward(game), [game]);
  const player = game.player ?? players.current.value.id;
  const best = bestsBefore.get(game) ?? (score ? bestIn(bests.current.value, player, score.id) : 0);
  const lead = score && challengeLead(session, score, best, language.value);
  useFanfare(session, !!lead?.isTriumph && 'victory');
  if (!score || !lead) return <SoloResult {...props} />;
  const medal = medalFor(score.id, score.count);
  const status = (
    <>
      <LeadLines {...lead} />
      <NotRecorded {...recorded} />
    </>
  );
  return (
    <GameResult
      {...{ ...props, status }}
      name={say(challengeWords).challenges[score.id].title}
      mood={lead.isTriumph ? 'won' : 'plain'}
      seal={medal && sealOf(medal)}
      target={nextMedal({ ...score, count: Math.max(best, score.count) }, language.value)}
      more={<ReplayLinks id={recorded.id} />}
    >
      {player !== players.current.value.id && <GameOwner />}
    </GameResult>
  );
}
