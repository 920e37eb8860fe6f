import { describe, expect, test } from 'vitest';
import { layOutLabels } from '../../src/app/player/stage/label-layout.ts';
import { SmoothMotion } from '../../src/app/player/stage/motion.ts';
import { MOST_LINES, Trails } from '../../src/app/player/stage/trails.ts';
import { SPRITE_WORDS } from '../../src/sandbox/render/painter.ts';
import { MOST_TRACKED } from '../../src/sandbox/render/tracking.ts';
import { RIGHT, sound } from '../support/worlds.ts';

/** One bird that flies a tile to the right in each tick, round a world 20 wide. */
const bird = (x, rest = {}) =>
  sound({
    species: { bird: { rules: [{ name: 'fly', do: 'forward(1)' }] } },
    populate: [{ species: 'bird', at: [x, 5], heading: RIGHT, name: 'Ada' }],
    ...rest,
  });

const tracked = (sandbox) => sandbox.frame({ tracked: true, labelled: 'places', scale: 20 });

function spritesOf({ buffer, count }) {
  const floats = new Float32Array(buffer);
  return Array.from({ length: count }, (_, i) => floats.subarray(i * SPRITE_WORDS)).map(([x, , width]) => ({
    x,
    width,
  }));
}

/** At one tick a second, from time 0. */
function motionOver(sandbox, change = () => sandbox.step()) {
  const motion = new SmoothMotion(tracked(sandbox), sandbox.tick);
  change();
  motion.show(tracked(sandbox), sandbox.tick, 1, 0);
  return motion;
}

describe('between ticks', () => {
  test('a creature and its name go evenly from where it was to where it is', async () => {
    const motion = motionOver(await bird(5));
    for (const [time, x] of [
      [0, 5],
      [250, 5.25],
      [1000, 6],
      [9000, 6],
    ]) {
      const { sprites, labels } = motion.at(time);
      expect([spritesOf(sprites)[0].x, labels[0].x]).toEqual([expect.closeTo(x), expect.closeTo(x)]);
    }
  });

  test('it takes the short way over an edge, and shows on both sides', async () => {
    const shown = spritesOf(motionOver(await bird(19.5)).at(600).sprites);
    expect(shown.map(({ x }) => x)).toEqual([expect.closeTo(0.1), expect.closeTo(20.1)]);
  });

  test('one that jumps shrinks where it was and grows where it is', async () => {
    const sandbox = await bird(2, { species: { bird: { rules: [{ name: 'fly', do: 'forward(9)' }] } } });
    const [arriving, leaving] = spritesOf(motionOver(sandbox).at(750).sprites);
    expect([arriving.x, leaving.x, arriving.width / leaving.width]).toEqual([11, 2, 3].map((at) => expect.closeTo(at)));
  });

  test('going back shows the tick as it is', async () => {
    const sandbox = await bird(5);
    const start = sandbox.checkpoint();
    sandbox.step();
    expect(motionOver(sandbox, () => sandbox.rewind(start)).at(0).poses[0].x).toBeCloseTo(5);
  });

  test('a click on the picture of a creature is aimed at where it truly is', async () => {
    const motion = motionOver(await bird(5));
    expect(motion.trueAt(5, 5, 0.1, 0)[0]).toBeCloseTo(6);
    expect(motion.trueAt(12, 5, 0.1, 0)).toEqual([12, 5]);
  });

  test('a great crowd is tracked only once few are in view', async () => {
    const sandbox = await bird(5, { populate: [{ species: 'bird', count: MOST_TRACKED + 1 }] });
    expect(tracked(sandbox).tracks).toBeUndefined();
    const { tracks } = sandbox.frame({ tracked: true, view: { x: 0, y: 0, width: 5, height: 5 } });
    expect(tracks.poses.length).toBeGreaterThan(100);
  });
});

describe('trails', () => {
  function linesAfter(trails, sandbox, ticks) {
    let frame = tracked(sandbox);
    trails.add(frame, sandbox.tick);
    for (let i = 0; i < ticks; i++) {
      sandbox.step();
      frame = tracked(sandbox);
      trails.add(frame, sandbox.tick);
    }
    return spritesOf(trails.sprites(frame, frame.tracks.poses, 20));
  }

  test('join the places passed, and start afresh after a rewind', async () => {
    const [sandbox, trails] = [await bird(5), new Trails()];
    const start = sandbox.checkpoint();
    expect(linesAfter(trails, sandbox, 3).map(({ x }) => x)).toEqual([5.5, 6.5, 7.5].map((x) => expect.closeTo(x)));
    sandbox.rewind(start);
    expect(linesAfter(trails, sandbox, 0)).toEqual([]);
  });

  test('are shorter in a crowd', async () => {
    const crowd = { world: { width: 900, height: 900 }, populate: [{ species: 'bird', count: 1000 }] };
    const { length } = linesAfter(new Trails(), await bird(5, crowd), 20);
    expect(length / MOST_LINES).toBeCloseTo(1, 1);
  });
});

describe('labels', () => {
  const viewpoint = { box: { x: 0, y: 0, width: 200, height: 200 }, scale: 1, screen: { width: 200, height: 200 } };
  const layOut = (...labels) => layOutLabels(labels, viewpoint, ({ length }) => 6 * length);

  test('names make way for one another and stay on the screen, and other text gives way', () => {
    const at = { x: 2, y: 100 };
    const placed = layOut({ ...at, text: '3' }, ...['Ada', 'Bo'].map((text) => ({ ...at, text, kind: 'name' })));
    expect(placed.map(({ text, x, y, width }) => [text, x - width / 2, y])).toEqual([
      ['Ada', 0, 100],
      ['Bo', 0, 87],
    ]);
  });

  test('a region with a colour is named, and so is a placed world once it is founded', async () => {
    const scenario = { format: 2, world: { width: 5, height: 5 } };
    const sandbox = await bird(5, {
      regions: { pond: { tiles: [0, 0, 8, 8], colour: 'blue' }, unseen: { tiles: [0, 9, 8, 8] } },
      include: [{ scenario, as: 'east', in: { tiles: [10, 10, 8, 8] }, from: 2 }],
    });
    const texts = (labelled) => sandbox.frame({ labelled, scale: 20 }).labels.map(({ text }) => text);
    expect([texts('places'), texts('names')]).toEqual([['pond', 'Ada'], ['Ada']]);
    sandbox.step(2);
    expect(texts('places')).toEqual(['pond', 'east', 'Ada']);
    expect(sandbox.pointedAt(7, 5, 0.1)).toMatchObject({
      creature: { name: 'Ada', values: [['age', 2]] },
      places: ['pond'],
    });
    expect(sandbox.pointedAt(12, 12, 0.1)).toEqual({ places: ['east'] });
  });
});

test('what moves is enlarged until its shape shows, unless that would fill the world', async () => {
  const widthAmong = async (count) => {
    const sandbox = await bird(5, { world: { width: 400, height: 400 }, populate: [{ species: 'bird', count }] });
    return spritesOf(sandbox.frame({ scale: 1, enlarged: true }).sprites)[0].width;
  };
  expect(await widthAmong(50)).toBe(8);
  expect(await widthAmong(5000)).toBeCloseTo(2, 1);
});
