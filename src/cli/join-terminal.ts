import type { Command } from 'commander';
import { JoinedRoom } from '../terminal/room/joined.ts';
import { RoomView } from '../terminal/room/room.ts';
import type { Destination, JoinFlags } from './join.ts';
import { EXIT } from './output.ts';
import { loadRuleSets, start } from './play.ts';

/** Resolves once the player has left, and their matches are stored. */
export async function playInTerminal(to: Destination, flags: JoinFlags, command: Command): Promise<void> {
  const ruleSetsFor = await loadRuleSets();
  const { problem } = await new Promise<JoinedRoom['client']>((resolve, reject) => {
    start(command, (app) => {
      const joined = new JoinedRoom(app, { ...to, name: flags.name, watch: flags.watch ?? false });
      const onLeft = (): void => void app.saving.then(() => resolve(joined.client));
      return [new RoomView(app, joined, ruleSetsFor(app), onLeft)];
    }).catch(reject);
  });
  if (problem) process.exitCode ??= EXIT.badInput;
}
