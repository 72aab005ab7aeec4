import { effect } from '@preact/signals';
import type { Rules } from '../../engine/rules.ts';
import type { Language } from '../../i18n/language.ts';
import { nearest } from '../../i18n/nearest.ts';
import { describeAll, InputError } from '../../i18n/problem.ts';
import { linkProblem } from '../../i18n/problems/link.ts';
import { BUILT_IN } from '../../rules/built-in.ts';
import type { AskedGame } from '../../session/resume.ts';
import { parseLanguage, parseModeName, parseRuleName, parseSeed } from '../../session/typed-options.ts';
import { withoutPunctuation } from '../platform/router.ts';
import type { Services } from '../services/context.ts';

/** What a link's parameters ask for. */
interface Asked extends AskedGame {
  readonly lang?: Language;
}

const NAMES = ['rules', 'mode', 'seed', 'lang'] as const;
type Name = (typeof NAMES)[number];

/** What other sites add to a link that is shared through them. */
const TRACKING = /^(utm_\w+|\w+clid|from|isappinstalled|ref|spm)$/;

/** What each screen has a use for, besides `lang`. */
const USES = new Map<string, readonly Name[]>([
  ['play', ['rules', 'mode', 'seed']],
  ['home', ['rules', 'mode']],
  ...['practice', 'drill', 'computer', 'help', 'workshop', 'settings'].map((screen) => [screen, ['rules']] as const),
]);

/** A link's parameters act once, and leave the address. Only `lang` stays, until the player picks a language. */
export function takeQuery(services: Services): Asked {
  const { router, settings } = services;
  if (!location.search) return {};
  const asked = readQuery(services, location.hash === '' ? 'play' : router.route.peek().name);
  settings.linkLanguage.value = asked.lang ?? null;
  // Without a game to start, the link picks as the home screen would, and the other screens follow that.
  if (!asked.game && asked.rules) settings.change({ rules: asked.rules.name });
  if (!asked.game && asked.mode) settings.change({ mode: asked.mode });
  const cleanAddress = (): void => {
    const query = settings.linkLanguage.value ? `?lang=${settings.linkLanguage.value}` : '';
    history.replaceState(history.state, '', `${location.pathname}${query}${location.hash}`);
  };
  effect(cleanAddress);
  // Earlier entries of the history may still have `lang`.
  addEventListener('popstate', cleanAddress);
  return asked;
}

/** Reads the address's parameters for a screen, and reports in one notice all that will not work. */
function readQuery({ ruleSets, notices }: Services, screen: string): Asked {
  const ownRulesNamed = (text: string): Rules | undefined =>
    ruleSets.own.peek().find(({ name }) => name.toLowerCase() === text.trim().toLowerCase());
  const faults: InputError[] = [];
  const given = [...new URLSearchParams(location.search)].map(([name, text]) => [name.trim().toLowerCase(), text]);
  let isInDoubt = false;

  function asked<Value>(name: Name, parse: (text: string) => Value): Value | undefined {
    const texts = [...new Set(given.filter(([other]) => other === name).map(([, text]) => text))];
    const isUsed = name === 'lang' || USES.get(screen)?.includes(name);
    if (texts.length === 0) return;
    try {
      if (texts.length > 1) throw linkProblem.givenTwice();
      const value = parse(name === 'rules' && ownRulesNamed(texts[0]) ? texts[0] : withoutPunctuation(texts[0]));
      if (!isUsed) throw linkProblem.noUseHere();
      return value;
    } catch (fault) {
      faults.push((fault as InputError).at(`?${name}=`));
      isInDoubt ||= name !== 'lang';
      return undefined;
    }
  }

  const rules = asked('rules', (text) => ownRulesNamed(text) ?? BUILT_IN[parseRuleName(text)]);
  const mode = asked('mode', parseModeName);
  const seed = asked('seed', parseSeed);
  const lang = asked('lang', parseLanguage);
  if (mode === 'daily' && seed !== undefined) faults.push(linkProblem.dailySeed().at('?seed='));
  for (const [name] of given) {
    if (NAMES.some((known) => known === name) || TRACKING.test(name)) continue;
    faults.push(linkProblem.unknownParameter(name, nearest(name, NAMES), NAMES));
  }
  if (faults.length > 0) notices.report(new InputError('badLink', (language) => describeAll(faults, language)));
  if (screen !== 'play' || isInDoubt || (rules ?? mode ?? seed) === undefined) return { rules, mode, lang };
  const game = { rules: rules ?? ruleSets.selection.peek().rules, mode: mode ?? 'marathon', seed: seed ?? null };
  return { rules, mode, seed, lang, game };
}
