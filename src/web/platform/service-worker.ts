/** Keeps the game for offline play, and gives a check for whether a new version waits for every tab to close. */
export async function registerServiceWorker(): Promise<() => boolean> {
  await navigator.serviceWorker.register('./sw.js');
  const registration = await navigator.serviceWorker.ready;
  return () => registration.waiting !== null;
}

/** A service worker would answer a plain reload with the version that it has kept. */
export async function reloadFromHost(): Promise<void> {
  await (await navigator.serviceWorker?.getRegistration())?.unregister();
  location.reload();
}
