import { defineConfig } from '@playwright/test';
import { launchOptions } from './test/support/chromium.ts';

export default defineConfig({
  testDir: 'test/e2e',
  projects: [
    { name: 'e2e', testMatch: '*.spec.ts' },
    // Every screen on every device and in every language, of which `e2e` takes a sample.
    { name: 'matrix', testMatch: 'screens.spec.ts' },
  ],
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: 2,
  reporter: 'list',
  forbidOnly: true,
  use: { launchOptions: launchOptions(), locale: 'en-US', serviceWorkers: 'block', testIdAttribute: 'data-part' },
});
