import { useLayoutEffect, useMemo } from 'preact/hooks';
import { isToAsk, type Question, withAsked } from '../../../records/players.ts';
import { useAllServices } from '../../services/context.ts';

/** Whether this component is the one to put a question to a player. No later one will, in any tab or feature. */
export function useAskOnce(id: string | undefined, question: Question): boolean {
  const { players } = useAllServices();
  const asks = useMemo(() => players.all.peek().some((player) => player.id === id && isToAsk(player, question)), [id]);
  useLayoutEffect(() => void (asks && id && players.change(id, (player) => withAsked(player, question))), [id]);
  return asks;
}
