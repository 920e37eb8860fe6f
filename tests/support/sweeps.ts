import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { parse } from 'csv-parse/sync';
import { CLI } from './server.ts';
import { scratch } from './worlds.ts';

export const rowsOf = (csv) => parse(csv, { columns: true });

/** A scratch folder, with ways to run the built command and a shell in it. */
export function workplace() {
  const path = scratch();
  const launch = (program, args, env = {}) => {
    const child = spawn(program, args, { cwd: path(), env: { ...process.env, ...env } });
    const ended = Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]);
    return { child, ended: ended.then(([[status], stdout, stderr]) => ({ status, stdout, stderr })) };
  };
  /** Text is split at its spaces, and a list is taken word for word. */
  const start = (...parts) =>
    launch(process.execPath, [CLI, ...parts.flatMap((part) => (Array.isArray(part) ? part : part.split(' ')))]);
  return {
    path,
    start,
    ecotone: (...parts) => start(...parts).ended,
    shell: (script, env?) =>
      launch('sh', ['-c', `ecotone() { "$NODE" "$CLI" "$@"; }\n${script}`], { NODE: process.execPath, CLI, ...env })
        .ended,
    read: (name) => readFileSync(path(name), 'utf8'),
  };
}
