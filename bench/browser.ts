import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type BrowserContextOptions, chromium, type Page } from '@playwright/test';
import sirv from 'sirv';
import { DEFAULT_SETTINGS, type Settings } from '../src/records/settings.ts';
import { settingsStore } from '../src/records/settings-store.ts';
import { launchOptions } from '../test/support/chromium.ts';

// The built page, served on a free port, and a Chromium to open it in.

const server = createServer(sirv('dist/web'));
await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
export const site = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
export const browser = await chromium.launch(launchOptions());

/** A first visit, with nothing stored. */
export async function newPage(options: BrowserContextOptions = {}): Promise<Page> {
  const viewport = { width: 1280, height: 720 };
  const context = await browser.newContext({ baseURL: site, viewport, serviceWorkers: 'block', ...options });
  return context.newPage();
}

/** A visit by a player who has changed these settings. */
export async function newPageWith(changes: Partial<Settings>): Promise<Page> {
  const page = await newPage();
  const settings = JSON.stringify(settingsStore.make({ ...DEFAULT_SETTINGS, ...changes }));
  await page.addInitScript((text) => localStorage.setItem('fangkuai-settings', text), settings);
  return page;
}

export async function closeBrowser(): Promise<void> {
  await browser.close();
  server.close();
}
