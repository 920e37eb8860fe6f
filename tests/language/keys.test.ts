import { expect, test } from 'vitest';
import { keyInWords } from '../../src/sandbox/render/colour-key.ts';
import { sound } from '../support/worlds.ts';

const yard = () =>
  sound({
    world: { width: 3, height: 1 },
    regions: { pond: { tiles: [1, 0, 1, 1] } },
    fields: {
      depth: { start: 'pond', max: 2, colour: ['#000010', '#0000ff'], unit: 'm' },
      ground: { choices: ['sand', 'reed'], colour: ['#ffff00', '#00ff00'], start: { in: 'pond', value: 'reed' } },
    },
  });

test("a field that starts from a region's name is 1 inside it", async () => {
  expect((await yard()).field('depth')).toEqual([[0, 1, 0]]);
});

test('pictures that have no key of their own get one in words', async () => {
  const sandbox = await yard();
  expect(sandbox.textKey()).toEqual(['depth: " .:-=+*%@" from 0 to 2', 'ground: " " sand, "r" reed']);
  expect(sandbox.frame().keys.map(keyInWords)).toEqual([
    'depth: #000010 to #0000ff from 0 to 2 m',
    'ground: #ffff00 sand, #00ff00 reed',
  ]);
});
