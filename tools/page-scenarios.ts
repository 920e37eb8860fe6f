import { join } from 'node:path';
import type { Plugin } from 'vite';
import { messageOf } from '../engine/base/errors.ts';
import { packScenarios } from './pack-scenarios.ts';

/** Packs before a build or the development server, and again whenever that server sees a scenario change. */
export function pageScenarios(root: string): Plugin {
  const pack = (): Promise<void> => packScenarios(root, { pictures: true });
  return {
    name: 'page-scenarios',
    config: pack,
    configureServer({ watcher, ws, config }): void {
      const folder = join(root, 'scenarios');
      watcher.add(folder).on('all', (_event, path) => {
        if (!path.startsWith(folder)) return;
        pack().then(
          () => ws.send({ type: 'full-reload' }),
          (error: unknown) => config.logger.error(messageOf(error)),
        );
      });
    },
  };
}
