import { Laboratory } from 'ecotone';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { PALETTE } from '../../engine/base/colour.ts';
import { SHAPES } from '../../engine/define/pen.ts';
import { Playback } from '../../src/app/worker/playback.ts';
import { SPRITE_WORDS } from '../../src/sandbox/render/painter.ts';
import { GROUND_COLOUR } from '../../src/sandbox/render/palette.ts';
import { rasterise } from '../../src/sandbox/render/raster.ts';
import { sound } from '../support/worlds.ts';

const [RED, GREEN, BLUE, WHITE] = [0xff0000, 0x00ff00, 0x0000ff, 0xffffff];

/** A world of one row of three tiles. */
const strip = (fields, rest = {}) => sound({ world: { width: 3, height: 1 }, fields, ...rest });

/** The colour at the middle of each tile of the top row. */
function tileColours(sandbox, request = {}) {
  const { data, width } = rasterise(sandbox.frame({ ...request, scale: 9 }), 9);
  return Array.from({ length: width / 9 }, (_, tile) => {
    const at = 3 * (4 * width + 9 * tile + 4);
    return (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
  });
}

function spritesOf(sandbox, request = {}) {
  const { buffer, count } = sandbox.frame(request).sprites;
  const [floats, words] = [new Float32Array(buffer), new Uint32Array(buffer)];
  return Array.from({ length: count }, (_, i) => i * SPRITE_WORDS).map((at) => ({
    width: floats[at + 2],
    shape: SHAPES[floats[at + 5]],
    colour: words[at + 6] & 0xffffff,
    opacity: words[at + 6] >>> 24,
  }));
}

const coloursOf = (sandbox, request = {}) => spritesOf(sandbox, request).map(({ colour }) => colour);

/** Three that stand still: a well one of weight 0, and sick ones of 1 and 2. */
const herd = (hare = {}) =>
  sound({
    species: { hare: { vars: { health: { choices: ['well', 'sick', 'white'] }, weight: 0 }, ...hare } },
    populate: ['well', 'sick', 'sick'].map((health, weight) => ({
      species: 'hare',
      at: [2 + 3 * weight, 5],
      vars: { health, weight },
    })),
  });

describe('a field', () => {
  test('of one colour fades in from 0', async () => {
    const sandbox = await strip({ grass: { start: '= column', colour: '#0f0' } });
    expect(tileColours(sandbox)).toEqual([GROUND_COLOUR, 0x098d11, GREEN]);
  });

  test('runs along its ramp over its present range, negatives too', async () => {
    const sandbox = await strip({ heat: { start: '= column - 5', colour: ['#00f', '#fff', '#f00'], unit: 'K' } });
    expect(tileColours(sandbox)).toEqual([BLUE, WHITE, RED]);
    expect(sandbox.frame().keys).toEqual([{ name: 'heat', colours: [BLUE, WHITE, RED], range: [-5, -3], unit: 'K' }]);
  });

  test('runs along its ramp between its limits, if it has them', async () => {
    const sandbox = await strip({ heat: { start: 0, min: -1, max: 1, colour: ['#00f', '#fff', '#f00'] } });
    expect(tileColours(sandbox)).toEqual([WHITE, WHITE, WHITE]);
  });

  test('has a colour and a letter for each choice', async () => {
    const start = { map: 'cba', values: { a: 'ash', b: 'bush', c: 'burning' } };
    const sandbox = await strip({
      cell: { choices: ['ash', 'bush', 'burning'], start, colour: ['#00f', '#0f0', '#f00'] },
    });
    expect(tileColours(sandbox)).toEqual([RED, GREEN, BLUE]);
    expect(sandbox.text()).toBe('|ub |');
  });

  test('with no colour is drawn if there is no other, and otherwise only when asked for', async () => {
    const alone = await strip({ a: '= column' });
    expect(tileColours(alone)[2]).toBe(PALETTE.teal);
    const beside = await strip({ a: '= column', b: { colour: 'red' } });
    expect(tileColours(beside)[2]).toBe(GROUND_COLOUR);
    expect(tileColours(beside, { shown: ['a'] })[2]).toBe(PALETTE.teal);
    expect(beside.toggles().map(({ optional }) => optional)).toEqual([true, undefined]);
  });

  test('that fades lies over one that covers, and can be hidden', async () => {
    const sandbox = await strip({ a: { start: '= column', colour: '#0f0' }, b: { colour: ['#00f', '#f00'] } });
    expect(tileColours(sandbox)).toEqual([BLUE, expect.any(Number), GREEN]);
    expect(tileColours(sandbox, { hidden: ['a'] })).toEqual([BLUE, BLUE, BLUE]);
  });

  test('lies under creatures and walls in the text picture, and is not read in a wall', async () => {
    const sandbox = await strip(
      { grass: 4 },
      { species: { hare: {} }, populate: [{ species: 'hare', at: [0.5, 0.5] }] },
    );
    sandbox.apply({ wall: { tiles: [2, 0, 1, 1] } });
    expect(sandbox.text()).toBe('|h@#|');
    expect([1.5, 2.5, 3.5].map((x) => sandbox.tileValuesAt(x, 0.5)?.values)).toEqual([
      [{ name: 'grass', value: 4 }],
      [],
      undefined,
    ]);
  });

  test('of a guest shows only in its region, and only once that is founded', async () => {
    const scenario = { format: 2, world: { width: 1, height: 1 }, fields: { heat: { colour: ['#00f', '#f00'] } } };
    const sandbox = await strip({}, { include: [{ scenario, as: 'west', in: { tiles: [1, 0, 1, 1] }, from: 2 }] });
    sandbox.step();
    expect(sandbox.frame().layers).toEqual([]);
    sandbox.step();
    expect(tileColours(sandbox)).toEqual([GROUND_COLOUR, BLUE, GROUND_COLOUR]);
  });

  test('is sent again only when it has changed, or the run has been rewound', async () => {
    const sandbox = await strip({ grass: 0 });
    const [start, known] = [sandbox.checkpoint(), {}];
    const sent = () => {
      const [{ name, version, values }] = sandbox.frame({ known }).layers;
      known[name] = version;
      return values && [...values];
    };
    expect([sent(), sent()]).toEqual([[1, 1, 1], undefined]);
    sandbox.execute('for (const t of tiles) t.grass = t.column');
    expect(sent()).toEqual([1, 128, 255]);
    sandbox.rewind(start);
    expect(sent()).toEqual([1, 1, 1]);
  });
});

describe('creatures', () => {
  test('get a colour for each choice, by their look or by request', async () => {
    const [looking, plain] = [await herd({ look: { colourBy: 'health' } }), await herd()];
    const { blue, red, white } = PALETTE;
    expect(coloursOf(looking)).toEqual([blue, red, red]);
    expect(coloursOf(plain, { colourBy: 'health' })).toEqual([blue, red, red]);
    expect(looking.frame().keys).toEqual([
      { name: 'hare health', labels: ['well', 'sick', 'white'], colours: [blue, red, white] },
    ]);
    expect(looking.frame({ colourBy: 'weight' }).keys).toEqual([]);
  });

  test.each([
    ['weight', [0, 0x800000, RED]],
    ['= weight / 4', [0, 0x400000, 0x800000]],
    ["= health == 'sick'", [0, RED, RED]],
    ["= weight > 1 ? 'green' : 'pink'", [PALETTE.pink, PALETTE.pink, PALETTE.green]],
  ])('are coloured by %s', async (colourBy, colours) => {
    expect(coloursOf(await herd({ look: { colour: 'black', towards: '#f00', colourBy } }))).toEqual(colours);
  });

  test('take their size, shape, colour and opacity from formulas, which leave the run alone', async () => {
    const look = {
      size: '= 2 / weight',
      opacity: '= weight < 2',
      shape: "= health == 'sick' ? 'square' : 'ring'",
      colour: "= count(near(hare, 4)) == 2 ? 'red' : 'green'",
    };
    const [sandbox, plain] = [await herd({ look }), await herd()];
    expect(spritesOf(sandbox)).toEqual([
      { width: 1, shape: 'ring', colour: PALETTE.green, opacity: 255 },
      { width: 2, shape: 'square', colour: PALETTE.red, opacity: 255 },
    ]);
    for (const one of [sandbox, plain]) one.step();
    expect(sandbox.hash()).toBe(plain.hash());
  });

  test.each([
    ['forward(1)', 'arrow'],
    ['moveTo(pick(tiles))', 'disc'],
  ])('that rules move by %s are drawn as an %s, and are picked before what stands still', async (action, shape) => {
    const sandbox = await sound({
      species: { ant: { rules: [{ name: 'go', do: action }] }, stone: { look: { shape: 'square' } } },
      populate: ['ant', 'stone'].map((species) => ({ species, at: [5, 5] })),
    });
    expect(spritesOf(sandbox).map((sprite) => sprite.shape)).toEqual(['square', shape]);
    expect(sandbox.pick(5, 5)).toBe(sandbox.uids('ant')[0]);
  });

  test('have a labelled bar for each choice', async () => {
    expect((await herd()).histogram('hare', 'health')).toMatchObject({
      labels: ['well', 'sick', 'white'],
      counts: [1, 2, 0],
    });
  });

  test('that rules steer show no mind of that name, and can be given another', async () => {
    const sandbox = await herd({ fly: {}, rules: [{ name: 'go', do: 'steer(0, 1)' }] });
    expect(sandbox.species[0].traits).toEqual(['fly', 'rules', 'vars']);
    expect(sandbox.inspect(1)?.traits.map(({ name }) => name)).toEqual(['fly', 'rules']);
    sandbox.setTrait('hare', 'wander');
    expect(sandbox.species[0].traits).toContain('wander');
  });
});

test('formulas have the range of their present values, but for one that would have to draw', async () => {
  const hares = await herd({ fly: { speed: '= 1 + weight' }, wander: {}, look: { size: '= 20 * weight' } });
  expect(hares.formulaRanges()).toEqual({ 'species.hare.fly.speed': [1, 3], 'species.hare.look.size': [0, 10] });
  const tiles = await strip({ heat: { diffuse: '= column / 4', decay: '= random()' } });
  expect(tiles.formulaRanges()).toEqual({ 'fields.heat.diffuse': [0, 0.5] });
});

describe('a run that a rule has ended', () => {
  const counting = async (ending) =>
    new Laboratory(await sound({ vars: { n: 0 }, rules: [{ name: 'count', for: 'world', do: `n += 1; ${ending}` }] }));

  test.each(["if (tick == 5) stop('five')", 'if (tick == 5) n = 1 / 0'])(
    'is gone through exactly by a seek or a link: %s',
    async (ending) => {
      const lab = await counting(ending);
      if (ending.includes('stop')) lab.step(20);
      else expect(() => lab.step(20)).toThrow(/count.*tick 5/);
      expect(lab.tick).toBe(5);
      lab.step(4);
      const replay = lab.sandbox.replay();
      lab.seek(0);
      lab.seek(9);
      expect([lab.tick, lab.sandbox.hash()]).toEqual([9, replay.hash]);
      const linked = new Laboratory(await lab.sandbox.restarted(), { ahead: replay });
      linked.step(9);
      expect([linked.tick, linked.sandbox.hash()]).toEqual([9, replay.hash]);
    },
  );

  test('pauses once, though the rule goes on stopping', async () => {
    const playback = new Playback(await counting("if (tick >= 5) stop('five')"), 30);
    onTestFinished(() => playback.dispose());
    for (const end of [5, 25]) {
      playback.runFor(20);
      await vi.waitFor(() => expect(playback.fastForward).toBeUndefined());
      expect(playback.lab.tick).toBe(end);
    }
    expect(playback.stops).toMatchObject([{ message: 'A rule stopped the run at tick 5: five' }]);
  });
});
