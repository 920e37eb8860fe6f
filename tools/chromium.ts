/** Finds a Chromium for the browser tests, installing one if need be. */
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { installFromDebian, onPath, runInShell } from './programs.ts';

const SETTING = 'ECOTONE_CHROMIUM';
/** The headless shell opens a page in about two thirds of the time. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** Keeps it from reaching out to the network on its own. */
export const BROWSER_ARGUMENTS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];

/** Asked for as it runs, since the benchmark is bundled and Playwright cannot be. */
export function playwright(): typeof import('@playwright/test') {
  return createRequire(import.meta.url)('@playwright/test');
}

function installed(): string | undefined {
  return onPath(NAMES) ?? [playwright().chromium.executablePath()].find((path) => existsSync(path));
}

export function findChromium(): string {
  const chosen = process.env[SETTING];
  if (chosen && !existsSync(chosen)) throw new Error(`${SETTING} is ${chosen}, but there is no such file.`);
  if (!chosen && !installed() && !installFromDebian('chromium chromium-headless-shell fonts-inter'))
    runInShell('npx --no playwright install chromium');
  const path = chosen ?? installed();
  if (path) return path;
  throw new Error(
    'The browser tests need Chromium, and it could not be installed. Run `sudo apt-get install chromium` or ' +
      `\`npx playwright install chromium\`, or set ${SETTING} to the path of a Chromium or Chrome.`,
  );
}
