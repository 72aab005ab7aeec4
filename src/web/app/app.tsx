import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { quote } from '../../i18n/problem.ts';
import { localProblem } from '../../i18n/problems/local.ts';
import { webWords } from '../../i18n/web.ts';
import { HELP_KEYS } from '../../session/commands.ts';
import { useFeatures } from '../game/feature.tsx';
import { useServices } from '../services/context.ts';
import { useKeys } from '../ui/hooks.ts';
import { say } from '../ui/language.ts';
import { NoticeList } from '../ui/notice-list.tsx';

/** The screen that the address names. */
function CurrentScreen(): JSX.Element | null {
  const { router, notices } = useServices();
  const { routes } = useFeatures();
  const { name, arg } = router.route.value;
  const Screen = Object.hasOwn(routes, name) ? routes[name] : null;
  useLayoutEffect(() => {
    scrollTo(0, 0);
    if (Screen) return;
    notices.report(localProblem.unknownPage(quote(name)));
    router.go('', 'replace');
  }, [name]);
  return Screen && <Screen arg={arg} />;
}

export function App(): JSX.Element {
  const { router, settings, notices } = useServices();
  const hasHelp = 'help' in useFeatures().routes;
  // The keys that work on every screen.
  useKeys(({ key, code }) => {
    if (hasHelp && (key === '?' || HELP_KEYS.includes(code))) {
      const { name } = router.route.peek();
      if (name !== 'help') router.go(name === 'play' ? 'help/play' : 'help');
      return true;
    }
    if (key.toLowerCase() !== 'm') return false;
    const muted = !settings.peek().muted;
    settings.change({ muted });
    notices.notify(say(webWords)[muted ? 'muted' : 'unmuted']);
    return true;
  }, 'last');
  return (
    <>
      <CurrentScreen />
      <NoticeList />
    </>
  );
}
