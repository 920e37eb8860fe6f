import { spawnSync } from 'node:child_process';
import { CLI } from './server.ts';

/** Runs the built command to its end. */
export const ecotone = (args, input = '') => spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8', input });

export const lastRow = (...args) =>
  JSON.parse(
    ecotone(['run', ...args, '--format', 'jsonl'])
      .stdout.trim()
      .split('\n')
      .at(-1),
  );
