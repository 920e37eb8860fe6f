import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { defaultRegistry } from 'ecotone';
import { expect, test } from 'vitest';
import { scratch } from '../support/worlds.ts';

const components = defaultRegistry.traits.flatMap((trait) => [trait, ...(trait.uses ?? [])]);
const overrides = new Set(components.flatMap((component) => Object.keys(component.overrides ?? {})));

const PROGRAM = `import type { Sandbox } from ${JSON.stringify(resolve('dist/types/src/index.js'))};
declare const sandbox: Sandbox;
sandbox.apply({ place: { species: 'hen', count: 2, in: { tiles: [0, 0, 1, 1] } } });
sandbox.apply({ place: { ${[...overrides].map((name) => `${name}: 1`).join(', ')} } });
${[
  "{ plase: { species: 'hen' } }",
  "{ place: { speceis: 'hen' } }",
  "{ place: { species: 'hen', in: { tile: [0, 0, 1, 1] } } }",
  '{ remove: { id: 1 } }',
  '{ wall: { rectangle: [0, 0, 1, 1] } }',
  "{ scent: { name: 'musk', strenght: 1 } }",
  "{ switch: { uid: 1, trait: 'walk', off: true } }",
]
  .map((command) => `// @ts-expect-error\nsandbox.apply(${command});`)
  .join('\n')}
`;

test('the types take every stock field of a command, and reject a misspelt one', () => {
  expect(overrides.size).toBeGreaterThan(8);
  const options = ['--ignoreConfig', '--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext'];
  const program = scratch()('program.mts', PROGRAM);
  expect(spawnSync('npx', ['tsc', ...options, program], { encoding: 'utf8' })).toMatchObject({ stdout: '', status: 0 });
});
