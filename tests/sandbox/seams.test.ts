/** What a plugin can do without touching the source, shown by examples/starfish.js. */
import {
  defaultRegistry,
  defineTrait,
  extendRegistry,
  Laboratory,
  listScenarios,
  loadPlugins,
  loadScenario,
  performRun,
  planSweep,
  Sandbox,
  scenarioSchema,
} from 'ecotone';
import { describe, expect, test } from 'vitest';
import { rasterise } from '../../src/sandbox/render/raster.ts';
import { builtIn, expectBalanced } from '../support/worlds.ts';

const registry = await loadPlugins(['examples/starfish.js']);
const pool = await loadScenario('examples/rock-pool.yaml', { registry });
const poolWith = (changes) => loadScenario({ ...pool.document, ...changes }, { registry });

async function poolAt(tick, set?) {
  const sandbox = await Sandbox.create(pool, { set });
  sandbox.step(tick);
  return sandbox;
}

const isLit = ({ width, data }, x, y) => data[3 * (y * width + x)] > 128;

describe('a diet', () => {
  test('shows in diets() and in the flows that the food web draws', async () => {
    const sandbox = await poolAt(100);
    expect(sandbox.diets().eaters).toEqual({ starfish: ['mussel'] });
    expect(sandbox.ledger().transfers).toContainEqual(expect.objectContaining({ from: 'mussel', to: 'starfish' }));
    expectBalanced(sandbox);
  });

  test('is changed by setDiet, and by adding a world', async () => {
    const sandbox = await poolAt(0);
    sandbox.setDiet('starfish', 'mussel', false);
    sandbox.step(100);
    expect(sandbox.measure()['mussel.deaths']).toBe(0);
    sandbox.addWorld(await loadScenario('jungle', { registry }), { as: 'west' });
    expect(sandbox.diets().eaters).toEqual({ starfish: ['west/plant'], 'west/animal': ['mussel', 'west/plant'] });
  });
});

test('a species is not extinct while something that produces it lives', async () => {
  const lab = new Laboratory(await poolAt(0));
  const emptyLarvae = () => lab.change((sandbox) => sandbox.apply({ remove: { species: ['larva'] } }));
  const untilLarvae = () => {
    while (lab.sandbox.counts().larva === 0) lab.step();
  };
  untilLarvae();
  emptyLarvae();
  expect(lab.takeNews()).toEqual([]);
  untilLarvae();
  lab.change((sandbox) => sandbox.setTrait('starfish', 'shed', false));
  emptyLarvae();
  expect(lab.takeNews()).toEqual([expect.stringContaining('The species larva died out')]);
});

test('an added way of moving is stopped by a wall, at any speed', async () => {
  const sandbox = await poolAt(0, { 'species.starfish.crawl.speed': 10 });
  let furthest = 0;
  for (let tick = 0; tick < 200; tick++) {
    sandbox.step();
    furthest = Math.max(furthest, ...sandbox.agents('starfish').map(({ x }) => x));
  }
  expect(Math.floor(furthest)).toBe(39);
});

describe('an added shape', () => {
  test('is drawn, with its points and the gaps between them', async () => {
    const populate = [{ species: 'starfish', at: [10, 10], radius: 5, heading: 0 }];
    const sandbox = await Sandbox.create(await poolWith({ populate }));
    const raster = rasterise(sandbox.frame({ scale: 10 }), 10);
    // A point goes straight up, and straight down lies a gap.
    expect([isLit(raster, 100, 100), isLit(raster, 100, 60), isLit(raster, 100, 140)]).toEqual([true, true, false]);
    expect(sandbox.legend().find(({ name }) => name === 'starfish').corners).toHaveLength(10);
  });

  test('is offered by the controls and the schema, and only with its plugin', async () => {
    const control = (await poolAt(0)).parameters.find(({ name }) => name === 'species.mussel.look.shape');
    expect(control.choices).toEqual(expect.arrayContaining(['disc', 'star']));
    expect(JSON.stringify(scenarioSchema(registry))).toContain('"star"');
    await expect(loadScenario({ format: 2, species: { a: { look: { shape: 'star' } } } })).rejects.toThrow(
      /one of disc/,
    );
  });

  test("may not take a stock one's name", () => {
    const traits = [defineTrait({ name: 'odd', about: '', params: {}, shapes: { disc: [[0, 0]] } })];
    expect(() => extendRegistry(defaultRegistry, { traits })).toThrow('Two shapes are called disc');
  });
});

test("a trait's picture is in the inspection", async () => {
  const sandbox = await poolAt(20);
  const { uid, meals } = sandbox.agents('starfish').find((one) => one.meals > 0 && one.meals < 10);
  const [picture] = sandbox.inspect(uid).pictures;
  expect(picture).toMatchObject({ description: `${meals} meals`, width: 200, sprites: { count: meals } });
  const raster = rasterise(picture, 1);
  expect([isLit(raster, 20 * meals - 10, 10), isLit(raster, 20 * meals + 10, 10)]).toEqual([true, false]);
});

describe('named values', () => {
  test('a numeric column, stock or added, has a histogram and colours its creatures', async () => {
    const sandbox = await poolAt(100);
    const meals = sandbox.agents('starfish').map((one) => one.meals);
    expect(sandbox.quantities('starfish')).toEqual(expect.arrayContaining(['energy', 'meals', 'vx', 'radius']));
    expect(sandbox.histogram('starfish', 'meals')).toMatchObject({ low: Math.min(...meals), high: Math.max(...meals) });
    const colours = (colourBy) => {
      const { buffer, count } = sandbox.frame({ colourBy }).sprites;
      return new Set(new Uint32Array(buffer, 0, 7 * count).filter((_, i) => i % 7 === 6)).size;
    };
    expect(colours('meals') - colours(undefined)).toBe(new Set(meals).size - 1);
  });

  test("a plugin's measure is read alike by measure(), a stop rule and a lesson", async () => {
    const lesson = { goal: 'Eat', species: 'starfish', ticks: 100, score: 'mostMeals', pass: 8 };
    const scenario = await poolWith({ lesson });
    const sweep = await planSweep(scenario, { ticks: 1000, stop: 'starfish.mostMeals>=8' });
    const { status, samples } = await performRun(scenario, sweep, 1);
    const { tick, 'starfish.mostMeals': most } = samples.at(-1).measures;
    expect([status, most >= 8, tick < 1000]).toEqual(['stopped', true, true]);
    const sandbox = await Sandbox.create(scenario);
    sandbox.step(100);
    expect(sandbox.lesson.score).toBe(Math.max(...sandbox.agents('starfish').map(({ meals }) => meals)));
    expect(sandbox.value('starfish.mostMeals')).toBe(sandbox.lesson.score);
  });

  test('a score or a colouring that names no value is refused with the nearest', async () => {
    const lesson = { goal: 'Eat', species: 'starfish', ticks: 100, score: 'mostMeal', pass: 8 };
    await expect(poolWith({ lesson })).rejects.toThrow(/lesson.score: .*Did you mean "mostMeals"/);
    await expect(poolWith({ view: { colourBy: 'meal' } })).rejects.toThrow(/view.colourBy: .*Did you mean "meals"/);
  });

  test('a clash is reported, the real value keeps its name, and the other can still be had', async () => {
    const Battery = defineTrait({
      name: 'battery',
      about: '',
      params: {},
      columns: { energy: { type: 'f64' }, memory: { type: 'u8' } },
      born(world, entity) {
        world.columns(Battery).energy[entity] = 7;
      },
      report: () => ({ age: 'old' }),
      measure: () => ({ count: -1, meanLifespan: -2 }),
    });
    const document = {
      format: 2,
      species: { toy: { energy: { start: 50 }, belongings: { memory: { a: 1 } }, battery: {} } },
      populate: [{ species: 'toy', count: 2 }],
    };
    const sandbox = await Sandbox.create(
      await loadScenario(document, { registry: extendRegistry(defaultRegistry, { traits: [Battery] }) }),
    );
    expect(sandbox.takeNotices().map(({ message }) => /goes by (.*)\.$/.exec(message)[1])).toEqual(
      ['count', 'meanLifespan', 'energy', 'memory', 'age'].map((name) => `battery.${name}`),
    );
    expect(sandbox.agents()[0]).toMatchObject({ energy: 50, age: 0, memory: { a: 1 }, 'battery.energy': 7 });
    expect(sandbox.measure()).toMatchObject({
      'toy.count': 2,
      'toy.battery.count': -1,
      'toy.battery.meanLifespan': -2,
    });
    expect([sandbox.histogram('toy', 'energy').low, sandbox.histogram('toy', 'battery.energy').low]).toEqual([50, 7]);
  });

  test('no built-in has a clash, or anything else to report', async () => {
    for (const { id } of listScenarios()) expect((await builtIn(id)).takeNotices(), id).toEqual([]);
  });
});
