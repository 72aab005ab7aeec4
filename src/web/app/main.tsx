import { DevicesContext } from '../game/context.ts';
import { hasStored } from '../platform/has-stored.ts';
import { WAITING_EVENT } from '../platform/late-files.ts';
import '../ui/base.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { ABOUT } from '../../i18n/language.ts';
import { localProblem } from '../../i18n/problems/local.ts';
import { Devices } from '../game/devices.ts';
import { type Feature, FeaturesContext } from '../game/feature.tsx';
import { Media } from '../platform/media.ts';
import { Router } from '../platform/router.ts';
import { type Services, ServicesContext } from '../services/context.ts';
import { Games } from '../services/games.ts';
import { RuleSets } from '../services/rule-sets.ts';
import { SettingsService } from '../services/settings.ts';
import { UiContext } from '../ui/context.ts';
import { Keyboard } from '../ui/keyboard.ts';
import { language } from '../ui/language.ts';
import { Notices } from '../ui/notices.ts';
import { App } from './app.tsx';
import * as FEATURES from './features.ts';
import { takeQuery } from './link-query.ts';

async function start(): Promise<void> {
  // 1. What a game needs.
  const [router, media, keyboard, notices] = [new Router(), new Media(), new Keyboard(), new Notices()];
  addEventListener(WAITING_EVENT, (event) =>
    notices.reportUntil(localProblem.waitingForNetwork(), Object(event).detail),
  );
  const settings = new SettingsService(media);
  const ruleSets = new RuleSets(settings);
  const games = new Games({ router, notices, settings, ruleSets, isHidden: () => document.hidden });
  const services: Services = { router, media, keyboard, notices, settings, ruleSets, games };
  const devices = new Devices(services);

  // 2. Storage and the host load behind it. Only a player who has stored something waits for them.
  const isReturning = await hasStored('');
  const data = import('./start-data.tsx').then(({ startData }) => startData(services, devices));
  const loaded = data.catch(notices.reportNotLoaded);
  // Until they have come, closing the page would lose its games.
  addEventListener('beforeunload', (event) => games.early && games.current.peek() && event.preventDefault());
  if (isReturning) await Promise.all([loaded, devices.skinsLoaded]);

  // 3. The page opens on a saved game, a linked game, the screen in the address, or home.
  const asked = takeQuery(services);
  // Looking for a saved game would make the database, and home takes that as a sign that someone has played.
  const mayResume = isReturning && (asked.game || location.hash === '') && (await hasStored());
  const isResumed = mayResume && (await (await loaded)?.autosave.resume(asked));
  if (asked.game && !isResumed) {
    settings.change({ rules: asked.game.rules.name, mode: asked.game.mode });
    if (asked.game.rules.skin !== 'modern') await devices.skinsLoaded;
    router.go('play', 'replace');
    games.playSelection(asked.game);
  }

  // 4. The screen.
  effect(() => styleDocument(settings));
  const all = <Part extends keyof Feature>(part: Part): Required<Feature>[Part] =>
    Object.assign({}, ...Object.values(FEATURES).map((feature) => feature[part]));
  const features = { routes: all('routes'), purposes: all('purposes'), slots: all('slots'), data };
  render(
    <UiContext.Provider value={services}>
      <ServicesContext.Provider value={services}>
        <DevicesContext.Provider value={devices}>
          <FeaturesContext.Provider value={features}>
            <App />
          </FeaturesContext.Provider>
        </DevicesContext.Provider>
      </ServicesContext.Provider>
    </UiContext.Provider>,
    document.getElementById('app') as HTMLElement,
  );
}

function styleDocument(settings: SettingsService): void {
  const root = document.documentElement;
  language.value = settings.language.value;
  root.lang = ABOUT[settings.language.value].tag;
  root.classList.toggle('light', settings.isLight.value);
  root.classList.toggle('still', settings.isStill.value);
  root.classList.toggle('contrast', settings.value.highContrast);
  document.querySelector('[rel=manifest]')?.setAttribute('href', `${settings.language.value}.webmanifest`);
  document.querySelector('[name=theme-color]')?.setAttribute('content', settings.isLight.value ? '#f4eee1' : '#0e1320');
}

void start();
