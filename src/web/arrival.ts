import type { Rules } from '../engine/rules.ts';
import type { Choice } from '../play/choice.ts';
import { parseLanguage, parseModeName, parseRuleName, parseSeed } from '../play/typed.ts';
import { BUILT_IN } from '../rules/built-in.ts';
import { within } from '../words/problem.ts';
import { localProblem } from '../words/problems/local.ts';
import { playChoice } from './current-game.ts';
import { reportProblem } from './notices.ts';
import { go, route } from './router.ts';
import { menuChoice, ownShelf } from './shelf.ts';
import { changeSettings, linkLanguage } from './state.ts';
import { hasDatabase } from './storage/has-database.ts';
import { isStored } from './storage/local.ts';

const query = new URLSearchParams(location.search);

function asked<Value>(name: string, parse: (text: string) => Value): Value | null {
  const text = query.get(name);
  return text === null ? null : within(`?${name}=`, () => parse(text));
}

function rulesNamed(text: string): Rules {
  const own = ownShelf.peek().find(({ name }) => name.toLowerCase() === text.trim().toLowerCase());
  return own ?? BUILT_IN[parseRuleName(text)];
}

/** The game that the link asks for, if it asks for one. */
function linkedChoice(): Choice | null {
  const [rules, mode, seed] = [asked('rules', rulesNamed), asked('mode', parseModeName), asked('seed', parseSeed)];
  if (rules === null && mode === null && seed === null) return null;
  return { rules: rules ?? menuChoice.peek().rules, mode: mode ?? 'marathon', seed };
}

function attempt<Value>(work: () => Value): Value | null {
  try {
    return work();
  } catch (error) {
    reportProblem(error);
    return null;
  }
}

async function resume(linked: Choice | null): Promise<boolean> {
  const late = await import('./storage/resume.ts').catch(() => reportProblem(localProblem.notLoaded()));
  return late ? late.resumeSavedGame(linked) : false;
}

/** Decides what a visit opens on: a saved game, a linked game, the screen in the address, or home. */
export async function arrive(): Promise<void> {
  linkLanguage.value = attempt(() => asked('lang', parseLanguage));
  // Only a player who has rule sets of their own waits for the code that checks them.
  if (isStored('own-rules'))
    await import('./storage/own-rules.ts').catch(() => reportProblem(localProblem.notLoaded()));
  const isOpenEnded = location.hash === '' || route.peek().name === 'play';
  const choice = isOpenEnded ? attempt(linkedChoice) : null;
  if ((await hasDatabase()) && (await resume(choice))) return;
  if (choice) {
    changeSettings({ rules: choice.rules.name, mode: choice.mode });
    go('play', 'replace');
    playChoice(choice);
  } else if (route.peek().name === 'play') go('', 'replace');
}
