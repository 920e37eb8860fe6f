import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((one) => /^licen[cs]e/i.test(one));
  return `## ${name} - ${version} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8').trim() : ''}\n`;
}

/** Vite's own list of licences leaves out what only a worker uses. Each worker gets a list of its own. */
export function workerLicences(): Plugin {
  return {
    name: 'worker-licences',
    generateBundle(_options, bundle): void {
      const folders = [...this.getModuleIds()].flatMap(
        (id) => /^[^\0]*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id)?.[0] ?? [],
      );
      const source = ['# Licences\n', ...[...new Set(folders)].sort().map(noticeOf)].join('\n');
      const entry = Object.values(bundle).find((file) => file.type === 'chunk' && file.isEntry)?.name;
      this.emitFile({ type: 'asset', fileName: `licences-${entry === 'main' ? 'worker' : entry}.md`, source });
    },
  };
}
