import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((one) => /^licen[cs]e/i.test(one));
  return `## ${name} - ${version} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8').trim() : ''}\n`;
}

/** Vite's own list of licences leaves out what only a worker uses. */
export function workerLicences(): Plugin {
  return {
    name: 'worker-licences',
    generateBundle(): void {
      const folders = [...this.getModuleIds()].flatMap(
        (id) => /^[^\0]*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id)?.[0] ?? [],
      );
      const source = ['# Licences\n', ...[...new Set(folders)].sort().map(noticeOf)].join('\n');
      this.emitFile({ type: 'asset', fileName: 'licences-worker.md', source });
    },
  };
}
