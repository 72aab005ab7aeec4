import { defineConfig } from '@playwright/test';
import { launchOptions } from './test/support/chromium.ts';

export default defineConfig({
  testDir: 'test/e2e',
  testMatch: '*.spec.ts',
  projects: [
    { name: 'e2e', grepInvert: /@matrix/ },
    // Every screen on every device and in every language, of which `e2e` takes a sample.
    { name: 'matrix', grep: /@matrix|screens\.spec/ },
  ],
  timeout: 120_000,
  expect: { timeout: 20_000 },
  // Much of a test is waiting for a countdown or a host, so three keep two cores busy.
  workers: 3,
  reporter: 'list',
  forbidOnly: true,
  use: { launchOptions: launchOptions(), locale: 'en-US', serviceWorkers: 'block', testIdAttribute: 'data-part' },
});
