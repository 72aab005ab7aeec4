import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { viewOf } from '../../src/bot/view.ts';
import { createSetup, startGame } from '../../src/modes/setup.ts';
import { contenderOf, parseEntrant, prepareBot } from '../../src/node/hosted/entrant.ts';
import { BUILT_IN } from '../../src/rules/built-in.ts';

test('a bot file that is asked about a new round before it has answered gives each round its own move', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'fangkuai-'));
  const path = join(folder, 'first.mjs');
  writeFileSync(path, 'export default (view) => view.placements[0];');
  const entrant = parseEntrant(path);
  const bot = contenderOf(entrant, await prepareBot(entrant, [entrant], []).build()).start(60_000, { onOutput() {} });
  onTestFinished(() => {
    bot.stop?.();
    rmSync(folder, { recursive: true });
  });
  const ask = async (piece: 'T' | 'I') => {
    const position = { board: [], queue: [piece], hold: null, afterQueue: 'random' } as const;
    const game = startGame(createSetup(BUILT_IN.modern, 0, { position }));
    const view = viewOf(game);
    return view && (await bot.suggest(view, game)).moves[0].placement.piece;
  };
  expect(await Promise.all([ask('T'), ask('I')])).toEqual(['T', 'I']);
}, 30_000);
