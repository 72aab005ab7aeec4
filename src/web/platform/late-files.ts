import { localProblem } from '../../i18n/problems/local.ts';

// A browser remembers a module that failed to load until the page is reloaded. So a late script is first fetched into
// the cache, as often as that takes, and only then imported. The build puts this in the place of Vite's own preloading.

const RETRY_MS = 500;

/** The window gets this event while a file cannot be fetched. Its `detail` resolves once the file has come. */
export const WAITING_EVENT = 'fangkuai-waiting';

const loads = new Map<string, Promise<void>>();

export async function importLate<Module>(
  load: () => Promise<Module>,
  files: readonly string[] = [],
  base = '',
): Promise<Module> {
  const waits = files.map((file) => {
    const { href } = new URL(file, base);
    if (!loads.has(href)) loads.set(href, href.endsWith('.css') ? addStyles(href) : retrying(() => fetchScript(href)));
    return loads.get(href);
  });
  await Promise.all(waits);
  return load();
}

async function retrying(attempt: () => Promise<boolean>, isFirst = true): Promise<void> {
  if (await attempt()) return;
  const rest = new Promise((resolve) => setTimeout(resolve, RETRY_MS)).then(() => retrying(attempt, false));
  if (isFirst) dispatchEvent(new CustomEvent(WAITING_EVENT, { detail: rest }));
  return rest;
}

/** A file's name has a hash of its content, so a host that has been updated no longer has it. */
async function fetchScript(href: string): Promise<boolean> {
  const response = await fetch(href).catch(() => null);
  if (response?.status === 404) throw localProblem.pageOutdated();
  return Boolean(response?.ok && (await response.blob().catch(() => null)));
}

/** A link that failed is replaced where it stands, since the order of style sheets matters. */
function addStyles(href: string): Promise<void> {
  if ([...document.styleSheets].some((sheet) => sheet.href === href)) return Promise.resolve();
  let link = document.head.appendChild(document.createElement('link'));
  return retrying(async () => {
    const next = Object.assign(document.createElement('link'), { rel: 'stylesheet', href });
    link.replaceWith(next);
    link = next;
    const isLoaded = await new Promise<boolean>((resolve) => {
      next.onload = next.onerror = (event) => resolve(Object(event).type === 'load');
    });
    if (!isLoaded) await fetchScript(href);
    return isLoaded;
  });
}
