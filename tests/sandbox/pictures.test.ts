import { readFileSync } from 'node:fs';
import {
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  oklch,
  rgb,
  wcagContrast,
} from 'culori';
import { GifReader } from 'omggif';
import { describe, expect, test } from 'vitest';
import { formatColour, PALETTE } from '../../engine/base/colour.ts';
import { GifWriter } from '../../src/sandbox/render/gif.ts';
import { onLight } from '../../src/sandbox/render/light.ts';
import { coloursOfChoices, DEFAULT_COLOURS, GROUND_COLOUR, RAMP } from '../../src/sandbox/render/palette.ts';
import { keysOfWhole, rasteriseWhole } from '../../src/sandbox/render/whole.ts';
import { sound } from '../support/worlds.ts';

const strip = (rest) => sound({ world: { width: 3, height: 1 }, ...rest });

function middleColour(sandbox, request = {}) {
  const { data, width, height } = rasteriseWhole(sandbox, 10, request);
  const at = 3 * ((height >> 1) * width + (width >> 1));
  return (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
}

test("pictures and their keys leave out what the scenario's view hides", async () => {
  const fields = { grass: { start: 1, colour: '#0f0' } };
  const [shown, hidden] = [await strip({ fields }), await strip({ fields, view: { hide: ['grass'] } })];
  const seen = (one) => [middleColour(one), keysOfWhole(one, {}).length, one.text(), one.textKey().length];
  expect(seen(shown)).toEqual([0x00ff00, 1, '|@@@|', 1]);
  expect(seen(hidden)).toEqual([GROUND_COLOUR, 0, '|   |', 0]);
  expect(middleColour(hidden, { hidden: [] })).toBe(0x00ff00);
});

describe('on a light ground', () => {
  const { black, white, grey, ...hues } = PALETTE;

  test('every named colour keeps its hue and stands out', () => {
    for (const colour of Object.values(hues)) {
      const [was, is] = [colour, onLight(colour)].map(formatColour);
      expect(Math.abs(oklch(was).h - oklch(is).h), was).toBeLessThan(5);
      expect(wcagContrast(is, formatColour(onLight(GROUND_COLOUR))), was).toBeGreaterThan(2.5);
    }
  });

  test('a creature, a field and its key change together', async () => {
    const sheep = {
      species: { sheep: { look: { colour: 'white' } } },
      populate: [{ species: 'sheep', at: [1.5, 0.5] }],
    };
    expect(middleColour(await strip(sheep), { light: true })).toBe(onLight(white));
    const meadow = await strip({ fields: { grass: { start: 1, colour: 'green' } } });
    expect(keysOfWhole(meadow, { light: true })[0].colours).toEqual([GROUND_COLOUR, hues.green].map(onLight));
    expect([middleColour(meadow, { light: true }), middleColour(meadow)]).toEqual([onLight(hues.green), hues.green]);
  });

  test.each([
    [{ bark: { start: 0, min: 0, max: 1, colour: ['#fff', '#000'] } }],
    [{ petals: { choices: ['none', 'white'], start: 'white' } }],
  ])('pale stays pale where that has a meaning: %j', async (fields) => {
    expect(middleColour(await strip({ fields }), { light: true })).toBe(white);
  });
});

describe('under each kind of colour blindness', () => {
  const SIGHTS = [rgb, filterDeficiencyProt(1), filterDeficiencyDeuter(1), filterDeficiencyTrit(1)];
  const difference = differenceCiede2000();
  /** In CIEDE2000, where about 2 can just be seen side by side. */
  const leastGap = (colours) =>
    Math.min(
      ...SIGHTS.flatMap((see) =>
        colours.flatMap((one, i) => colours.slice(0, i).map((other) => difference(see(rgb(one)), see(rgb(other))))),
      ),
    );

  test.each([
    ['species', DEFAULT_COLOURS.slice(0, 7)],
    ['choices', coloursOfChoices([...'abcdefg'])],
    ['the ramp', RAMP],
  ])("the world's colours for %s stay apart, on either ground", (_name, colours) => {
    expect(leastGap([GROUND_COLOUR, ...colours].map(formatColour))).toBeGreaterThan(10);
    expect(leastGap([GROUND_COLOUR, ...colours].map(onLight).map(formatColour))).toBeGreaterThan(10);
  });

  test("the charts' colours stay apart, in either theme", () => {
    const series = [...readFileSync('src/app/styles/base.css', 'utf8').matchAll(/--series-\d: (#\w+)/g)].map(
      ([, one]) => one,
    );
    expect(series).toHaveLength(14);
    expect(leastGap(series.slice(0, 7))).toBeGreaterThan(7);
    expect(leastGap(series.slice(7))).toBeGreaterThan(7);
  });
});

describe('a GIF', () => {
  const pixels = (...greys) => Uint8ClampedArray.from(greys.flatMap((level) => [level, level, level]));
  const read = (writer) => new GifReader(Buffer.concat(writer.finish()));

  test('plays back its frames, changed or not, for their times', () => {
    const frames = [
      [0, 255, 0, 0],
      [0, 0, 255, 0],
      [0, 0, 255, 0],
    ];
    const writer = new GifWriter(2, 2);
    for (const [i, frame] of frames.entries()) writer.add(pixels(...frame), 50 * (i + 1));
    const [gif, screen] = [read(writer), new Uint8Array(16)];
    const played = frames.map((_, i) => {
      gif.decodeAndBlitFrameRGBA(i, screen);
      return [[...screen.filter((_level, at) => at % 4 === 0)], gif.frameInfo(i).delay];
    });
    expect(played).toEqual(frames.map((frame, i) => [frame, 5 * (i + 1)]));
    expect(gif.loopCount()).toBe(0);
  });

  test('that is full takes no more, and is still whole', () => {
    const writer = new GifWriter(2, 2, 200);
    let count = 0;
    while (count < 100 && writer.add(pixels(count, 0, 0, 0), 50)) count++;
    expect(Buffer.concat(writer.finish()).length).toBeLessThanOrEqual(200);
    expect([count > 1, read(writer).numFrames()]).toEqual([true, count]);
  });
});
