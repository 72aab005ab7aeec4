import type { Command } from 'commander';
import { within } from '../i18n/problem.ts';
import type { BattlePreset } from '../modes/versus.ts';
import { contenderSource, levelOf, parseEntrant, seatName, speaksTbp } from '../node/hosted/entrant.ts';
import { checkProtocolRules } from '../node/hosted/protocol-bot.ts';
import { versusSetup } from '../session/versus.ts';
import { MenuView } from '../terminal/views/menu.ts';
import { newMatchView } from '../terminal/views/versus.ts';
import { admitBot, type ConfineOptions } from './admit-bots.ts';
import { loadRules } from './load-rules.ts';
import { cliLanguage } from './output.ts';
import { loadRuleSets, start } from './play.ts';

export interface AgainstOptions extends ConfineOptions {
  readonly against: string;
  readonly battle?: BattlePreset;
  readonly think: number;
  readonly seed?: number;
}

/** The menu's sliders have no say in a level that is asked for by number. */
const UNTUNED = { opponentSpeed: null, opponentSkill: null, opponentAdapts: false };

/** A match in the terminal against any bot. */
export async function playAgainst(rulesText: string, options: AgainstOptions, command: Command): Promise<void> {
  const entrant = within('--against', () => parseEntrant(options.against));
  const rules = await loadRules(rulesText);
  if (speaksTbp(entrant, options.protocol)) within('--against', () => checkProtocolRules(rules));
  const contender = await admitBot(entrant, options, cliLanguage(command));
  const ruleSetsFor = await loadRuleSets();
  await start(command, (app) => {
    const name = seatName(entrant);
    // What the bot prints would tear the picture.
    if (name) app.guest = { name, start: () => contenderSource(contender, options.think, () => {}) };
    const ruleSets = [...new Set([...ruleSetsFor(app), rules])];
    const setup = versusSetup(rules, levelOf(entrant), {
      ...app.settings,
      ...UNTUNED,
      battlePreset: options.battle ?? 'standard',
    });
    const seats = setup.seats.with(1, { ...setup.seats[1], ...(name && { name }) });
    const match = newMatchView(app, { ...setup, seats, seed: options.seed ?? setup.seed }, ruleSets);
    return [new MenuView(app, ruleSets, rules), match];
  });
}
