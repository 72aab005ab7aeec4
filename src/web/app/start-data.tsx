// Before any screen's own style, which may then override it.
import '../ui/page.css';
import { effect } from '@preact/signals';
import { QueryClientProvider } from '@tanstack/preact-query';
import type { ComponentChildren, ComponentType } from 'preact';
import { deviceWords } from '../../i18n/devices.ts';
import type { Devices } from '../game/devices.ts';
import { realBrowser } from '../platform/browser.ts';
import { onDroppedFile } from '../platform/files.ts';
import { registerServiceWorker } from '../platform/service-worker.ts';
import { type AllServices, type Services, ServicesContext } from '../services/context.ts';
import { createDataServices } from '../services/data.ts';
import { say } from '../ui/language.ts';

/** Starts the services that store things or talk to the host, and connects them to the window's events. */
export function startData(
  services: Services,
  devices: Devices,
): AllServices & { Provider: ComponentType<{ children: ComponentChildren }> } {
  const all = { ...services, ...createDataServices(services, realBrowser()) };
  const { autosave, outbox, router, notices, queries } = all;

  devices.feedback.add((events, game) => autosave.onEvents(events, game));
  addEventListener('blur', () => autosave.saveCurrent());
  document.addEventListener('visibilitychange', () => autosave.saveCurrent());
  addEventListener('online', outbox.sync);
  addEventListener('focus', outbox.sync);
  onDroppedFile((file) =>
    import('../services/open-file.ts').then(({ openFile }) => openFile(all, file), notices.report),
  );

  // Plain HTTP has no service workers, and a browser may deny them. The game then needs its server, and no more.
  if (import.meta.env.PROD && 'serviceWorker' in navigator) registerServiceWorker().then(mentionUpdate, () => {});

  /** A new version waits until every tab has closed, so it interrupts nothing. The home screen mentions it once. */
  function mentionUpdate(isWaiting: () => boolean): void {
    let hasSaid = false;
    effect(() => {
      if (router.route.value.name !== 'home' || !isWaiting() || hasSaid) return;
      hasSaid = true;
      notices.notify(say(deviceWords).updateReady);
    });
  }

  return {
    ...all,
    Provider: ({ children }) => (
      <ServicesContext.Provider value={all}>
        <QueryClientProvider client={queries}>{children}</QueryClientProvider>
      </ServicesContext.Provider>
    ),
  };
}
