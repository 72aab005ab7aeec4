import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { challengeOf } from '../../../../coach/challenges/challenge.ts';
import { challengeWords } from '../../../../i18n/challenges.ts';
import type { ActiveGame } from '../../../services/games.ts';
import { say } from '../../../ui/language.ts';
import { useAward } from './award.ts';

/** Beside the board. A try that is given up or left keeps what it has earned. */
export default function ChallengeTitle({ game }: { readonly game: ActiveGame }): JSX.Element {
  const award = useAward(game);
  useLayoutEffect(() => award, [game]);
  const id = challengeOf(game.session.setup);
  const words = say(challengeWords);
  return <h1>{id ? words.challenges[id].title : words.title}</h1>;
}
