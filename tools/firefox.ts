/** Finds a Firefox for the long tests, installing one if need be. */
import { existsSync } from 'node:fs';
import { installFromDebian, onPath } from './programs.ts';

const SETTING = 'ECOTONE_FIREFOX';
const NAMES = ['firefox-esr', 'firefox'];

/** It looks up no name and uses no proxy, so it reaches only the addresses that a test gives it. */
export const FIREFOX_PREFERENCES = {
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
};

export function findFirefox(): string {
  const chosen = process.env[SETTING];
  if (chosen && !existsSync(chosen)) throw new Error(`${SETTING} is ${chosen}, but there is no such file.`);
  if (!chosen && !onPath(NAMES)) installFromDebian('firefox-esr');
  const path = chosen ?? onPath(NAMES);
  if (path) return path;
  throw new Error(`These tests need Firefox. Run \`sudo apt-get install firefox-esr\`, or set ${SETTING} to its path.`);
}
