import { defineConfig } from '@playwright/test';
import { BROWSER_ARGUMENTS, findChromium } from './tools/chromium.ts';

export default defineConfig({
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 760 },
    // Each test's new browser would download the whole site. Those of offline use allow it.
    serviceWorkers: 'block',
    launchOptions: {
      executablePath: findChromium(),
      args: BROWSER_ARGUMENTS,
    },
  },
  projects: [
    { name: 'browser', testDir: 'tests/browser' },
    { name: 'endurance', testDir: 'tests/endurance', workers: 1 },
    { name: 'pictures', testDir: 'tools', testMatch: 'pictures.ts', workers: 1 },
  ],
});
