import type { SearchService } from '../src/bot/bot.ts';
import { search } from '../src/bot/local-search.ts';
import { BATTLE_PRESETS, battleMode } from '../src/modes/versus.ts';
import { modern } from '../src/rules/sets/modern.ts';
import { playBattle } from './bot-match.ts';
import { report } from './report.ts';

// Under each preset, the computer against a copy of itself that believes the rules to be the standard ones.

const GAMES = Number(process.env.GAMES ?? 150);
const PLAYER = { bot: 4, tuning: { speed: 108, skill: 7, adapts: false } } as const;

const unaware: SearchService['search'] = (view, limit) => search({ ...view, rules: modern }, limit);

for (const preset of BATTLE_PRESETS.filter((each) => each !== 'standard')) {
  const sides = ['aware', 'unaware'].map((name) => ({ name, wins: 0, attack: 0, pieces: 0, backToBacks: 0 }));
  for (let seed = 0; seed < GAMES; seed++) {
    const searches = seed % 2 === 0 ? [search, unaware] : [unaware, search];
    const { games, result } = await playBattle([PLAYER, PLAYER], seed, { mode: battleMode(preset) }, searches);
    for (const [seat, { stats, pieces }] of games.entries()) {
      const side = sides[(seat + seed) % 2];
      side.wins += Number(result.winner === seat);
      side.attack += stats.attack;
      side.pieces += pieces;
      side.backToBacks += stats.backToBacks;
    }
  }
  for (const { name, wins, attack, pieces, backToBacks } of sides) {
    report(`${preset}: the ${name} side wins, of ${GAMES} games`, (100 * wins) / GAMES, '%');
    report('  its attack', attack / pieces, 'rows/piece');
    report('  its back-to-backs in 100 pieces', (100 * backToBacks) / pieces);
  }
}
