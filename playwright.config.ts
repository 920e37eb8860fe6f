import { defineConfig } from '@playwright/test';
import { findChromium } from './tools/chromium.ts';

export default defineConfig({
  // WebGL may be drawn in software, which takes every core there is.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 760 },
    launchOptions: {
      executablePath: findChromium(),
      args: ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'],
    },
  },
  projects: [
    { name: 'browser', testDir: 'tests/browser' },
    { name: 'pictures', testDir: 'tools', testMatch: 'pictures.ts' },
  ],
});
