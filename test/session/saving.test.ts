import { expect, test } from 'vitest';
import { createSetup } from '../../src/modes/setup.ts';
import { modern } from '../../src/rules/sets/modern.ts';
import { Saving } from '../../src/session/saving.ts';
import { Session } from '../../src/session/session.ts';

test('a game whose record failed keeps its save, and is recorded once at the next try', async () => {
  const session = new Session(createSetup(modern, 1), 0);
  session.tick(3_600_000);
  const game = { session };
  const calls = [];
  const saving = new Saving({
    now: Date.now,
    ownerOf: () => ({ name: 'Lin' }),
    clearSave: () => calls.push('clear'),
    async addRecord() {
      if (calls.push('add') === 1) throw new Error('The disk is full.');
    },
  });
  await expect(saving.save(game)).rejects.toThrow('full');
  await Promise.all([saving.save(game), saving.save(game)]);
  expect(calls).toEqual(['add', 'add', 'clear']);
});
