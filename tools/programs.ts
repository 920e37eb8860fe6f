/** Finding and installing the programs that tests need. */
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function onPath(names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** What the command prints goes to stderr, since the benchmark's stdout is data. */
export function runInShell(command: string): void {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(command, { shell: true, stdio: ['inherit', 2, 2], env });
}

/** Says whether it could try, which takes root and apt. */
export function installFromDebian(packages: string): boolean {
  const can = process.getuid?.() === 0 && onPath(['apt-get']) !== undefined;
  if (can) runInShell(`apt-get update -qq; apt-get install -y -qq ${packages}`);
  return can;
}
