import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Plugin } from 'vite';

/** Puts a file among a build's own, under the same name. */
export function copyFile(path: string): Plugin {
  return {
    name: 'copy-file',
    generateBundle(): void {
      this.emitFile({ type: 'asset', fileName: basename(path), source: readFileSync(path) });
    },
  };
}
