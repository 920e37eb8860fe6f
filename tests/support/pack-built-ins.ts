/** Packs the built-in scenarios for the tests that run on the source, which have no build to do it. */
import { join, sep } from 'node:path';
import type { TestProject } from 'vitest/node';

type Packer = typeof import('../../tools/pack-scenarios.ts');

export default async function setup(project: TestProject): Promise<void> {
  if (!project.vitest.projects.some(({ name }) => name.startsWith('unit'))) return;
  const { root } = project.config;
  let stale = true;
  const pack = async (): Promise<void> => {
    if (!stale) return;
    // Imported afresh, because an edited scenario may use a trait that was written since the last time.
    const { packScenarios } = await project.import<Packer>(join(root, 'tools/pack-scenarios.ts'));
    await packScenarios(root, { pictures: false });
    stale = false;
  };
  project.vitest.vite.watcher.prependListener('all', (_event, path) => {
    stale ||= path.startsWith(join(root, 'scenarios') + sep);
  });
  // An error here would end the watch, and a file that is being edited is often faulty.
  project.onTestsRerun(() =>
    pack().catch((error: Error) => console.error(`${error.message}\nThe tests use the built-ins as last packed.`)),
  );
  await pack();
}
