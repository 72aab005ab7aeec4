import { existsSync, readdirSync } from 'node:fs';
import type { Command } from 'commander';
import { startLevels } from '../engine/levels.ts';
import type { Rules } from '../engine/rules.ts';
import type { Language } from '../i18n/language.ts';
import { within } from '../i18n/problem.ts';
import type { ModeName } from '../modes/mode.ts';
import { dataPath } from '../node/data-folder.ts';
import { loadSettings } from '../node/settings.ts';
import { Playback } from '../replay/playback.ts';
import { BUILT_IN } from '../rules/built-in.ts';
import { parseWholeNumber } from '../session/typed-options.ts';
import type { App, View } from '../terminal/app.ts';
import { launch } from '../terminal/launch.ts';
import { MenuView } from '../terminal/views/menu.ts';
import { WatchView } from '../terminal/views/watch.ts';
import { loadReplayFile } from './load-replay.ts';
import { loadRules } from './load-rules.ts';
import { localeLanguage } from './output.ts';

export interface PlayOptions {
  readonly mode?: ModeName;
  readonly seed?: number;
  /** As typed, since its range depends on the rule set. */
  readonly level?: string;
}

export async function start(command: Command, createViews: (app: App) => View[]): Promise<void> {
  const { lang = null, plain = false } = command.optsWithGlobals<{ lang?: Language; plain?: boolean }>();
  const problems: unknown[] = [];
  const settings = await loadSettings((problem) => problems.push(problem));
  const language = lang ?? (settings.language === 'auto' ? localeLanguage() : settings.language);
  launch({ settings, language, localeLanguage: localeLanguage(), isPlain: plain }, (app) => {
    for (const problem of problems) app.report(problem);
    return createViews(app);
  });
}

/** The built-in rule sets and the data folder's. A broken file is reported, and keeps no other from the menu. */
export async function loadRuleSets(): Promise<(app: App) => Rules[]> {
  const folder = dataPath('rules');
  const files = existsSync(folder) ? readdirSync(folder).filter((file) => /\.json$/i.test(file)) : [];
  const own = await Promise.allSettled(files.sort().map((file) => loadRules(dataPath('rules', file))));
  return (app) => {
    const ruleSets: Rules[] = Object.values(BUILT_IN);
    for (const file of own) {
      if (file.status === 'fulfilled') ruleSets.push(file.value);
      else app.report(file.reason);
    }
    return ruleSets;
  };
}

function parseLevel({ levels }: Rules, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  const { min, max } = startLevels(levels);
  return within('--level', () => parseWholeNumber(text, min, max));
}

export async function play(
  rulesText: string | undefined,
  { mode, seed, level }: PlayOptions,
  command: Command,
): Promise<void> {
  const asked = rulesText === undefined ? undefined : await loadRules(rulesText);
  const askedLevel = asked && parseLevel(asked, level);
  const ruleSetsFor = await loadRuleSets();
  await start(command, (app) => {
    const ruleSets = new Set(ruleSetsFor(app));
    if (asked) ruleSets.add(asked);
    const menu = new MenuView(app, [...ruleSets], asked);
    if (!asked && !mode && seed === undefined && level === undefined) return [menu];
    return [menu, menu.newGame(mode ?? 'marathon', seed, askedLevel ?? parseLevel(menu.rulesChosen, level))];
  });
}

export async function watch(path: string, command: Command): Promise<void> {
  const replay = await loadReplayFile(path);
  const playback = within(path, () => new Playback(replay));
  await start(command, (app) => [new WatchView(app, playback)]);
}
