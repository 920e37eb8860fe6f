import { existsSync, readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { ecotone } from '../support/command.ts';
import { scratch } from '../support/worlds.ts';

/** A red bird flies a tile a tick over a field that is hidden. */
const BIRD = `format: 2
world: { width: 16, height: 1 }
fields: { grass: { start: 1, colour: '#0f0' } }
species: { bird: { look: { shape: square, colour: '#f00' }, rules: [{ name: fly, do: forward(1) }] } }
populate: [{ species: bird, tile: [0, 0], heading: 1.5707963 }]
view: { hide: [grass] }
`;

test('--gif has a frame at the start, at each multiple and at the end, and leaves the run as it is', () => {
  const at = scratch();
  const run = ['run', at('bird.yaml', BIRD), '--ticks', '10'];
  const { status, stdout } = ecotone([...run, '--gif', at('a.gif'), '--gif-every', '4', '--gif-size', '160']);
  expect([status, stdout]).toEqual([0, ecotone(run).stdout]);
  const gif = new GifReader(readFileSync(at('a.gif')));
  expect([gif.width, gif.height]).toEqual([160, 10]);
  const screen = new Uint8Array(4 * 160 * 10);
  const rows = Array.from({ length: gif.numFrames() }, (_, frame) => {
    gif.decodeAndBlitFrameRGBA(frame, screen);
    return Array.from({ length: 16 }, (_tile, tile) => [...screen.slice(4 * (805 + 10 * tile)).slice(0, 2)]);
  });
  expect(rows.map((row) => row.findIndex(([red]) => red > 200))).toEqual([0, 4, 8, 10]);
  expect(rows.flat().filter(([, green]) => green > 100)).toEqual([]);
});

test('--png hides what the view does, and with --light is drawn on a light ground', () => {
  const at = scratch();
  const groundWith = (name, ...flags) => {
    const { stderr } = ecotone(['run', at('bird.yaml', BIRD), '--ticks', '1', '--png', at(name), ...flags]);
    expect(stderr).not.toContain('grass');
    return [...decode(readFileSync(at(name))).data.slice(0, 3)];
  };
  expect(groundWith('dark.png')).toEqual([0x13, 0x1b, 0x22]);
  expect(Math.min(...groundWith('light.png', '--light'))).toBeGreaterThan(240);
});

test.each([
  [['--gif-every', '5'], '--gif-every needs --gif FILE'],
  [['--light'], '--light needs --png FILE or --gif FILE'],
  [['--gif', 'GIF', '--gif-size', '5000'], '--gif-size'],
  [['--gif', 'GIF', '--time-limit', '5s'], '--gif needs --ticks'],
  [['--gif', 'GIF', '--ticks', '2001', '--gif-every', '1'], 'use --gif-every 2 or more'],
])('%j is refused before the run', (flags, message) => {
  const path = scratch()('a.gif');
  const { status, stdout, stderr } = ecotone(['run', 'jungle', ...flags.map((flag) => (flag === 'GIF' ? path : flag))]);
  expect([status, stdout, existsSync(path)]).toEqual([2, '', false]);
  expect(stderr).toContain(message);
});
