import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Action } from '../../../engine/action.ts';
import type { Rules } from '../../../engine/rules.ts';
import type { RoomClient } from '../../../net/room-client.ts';
import { keysFor } from '../../../session/keys.ts';
import type { SeatControls } from '../../game/input/keyboard.ts';
import { useLookingAway, useSeats } from '../../game/input/seats.ts';
import { useServices } from '../../services/context.ts';

/** The player's seat in a room, or `null` while not `isActive`. Nothing pauses, so looking away only lifts the keys. */
export function useOwnSeat(
  client: RoomClient,
  rules: Rules,
  isActive: boolean,
  onMenu: () => void,
): SeatControls | null {
  const { settings } = useServices();
  const board = useMemo(() => {
    const held = new Set<Action>();
    return {
      input(action: Action, down: boolean, at: number): void {
        if (down ? held.add(action) : held.delete(action)) client.round?.input(action, down, at);
      },
      release(): void {
        for (const action of held) board.input(action, false, performance.now());
      },
    };
  }, [client]);
  const [seat = null] = useSeats({
    board,
    keys: [keysFor(rules, settings.value)],
    isActive,
    onPress: (control) => control === 'pause' && onMenu(),
  });
  useLookingAway(board.release, board);
  useLayoutEffect(() => board.release, [isActive]);
  return isActive ? seat : null;
}
