import { readFileSync } from 'node:fs';
import { runArena } from 'ecotone';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import {
  blankRecipe,
  copiedRecipe,
  unmetNeeds,
  withCard,
  withEvolving,
  withValue,
} from '../../src/app/panels/builder/recipe-edits.ts';
import { drawingOf } from '../../src/app/panels/tools/region-shapes.ts';
import { OWN_KIND } from '../../src/app/worker/protocol.ts';
import { appended } from '../../src/scenario/formats/append.ts';
import { PAGE, PageWorker } from '../support/worker.ts';

const open = (id) => PageWorker.on(readFileSync(`public/scenarios/${id}.msgpack`));
const GRAZER = ['energy', 'walk', 'wander', 'graze', 'budding'];

async function built(worker, traits, start?) {
  const [cards, around] = [await worker.builder.cards(), await worker.builder.surroundings()];
  const choose = (recipe, trait) =>
    withCard(
      recipe,
      cards.find((card) => card.trait === trait),
      cards,
      around,
    );
  return traits.reduce(choose, start ?? blankRecipe(around));
}

async function copied(worker, species) {
  return copiedRecipe(await worker.builder.original(species), await worker.builder.surroundings());
}

function valuesOf({ description }, species) {
  const stem = `species.${species}.`;
  const own = description.parameters.filter(({ name }) => name.startsWith(stem) && !name.includes('.look.'));
  return Object.fromEntries(own.map(({ name, value }) => [name.slice(stem.length), value]));
}

test('a species from cards is released as one step, in commented text that keeps what was there', async () => {
  const worker = await open('jungle');
  worker.command.tune(1, { plantEnergy: 90 });
  await worker.step(200);
  const [hash, before] = [worker.state.sandbox.hash(), await worker.text()];
  const recipe = { ...withEvolving(await built(worker, GRAZER), 'budding.at', true), region: 'jungle' };
  const { text, problems } = await worker.builder.review(PAGE, recipe);
  expect(problems).toEqual([]);
  expect(text).toContain('# Splits off a clone that takes half of its energy.\n    budding: { at: = buddingAt }');
  expect(await worker.builder.release(PAGE, recipe)).toBe(20);
  const after = (await worker.text()).split('\n');
  expect(after).toEqual(expect.arrayContaining([...text.split('\n'), ...before.split('\n')]));
  expect(worker.description.settings).toEqual({ plantEnergy: 90 });
  await worker.step(300);
  expect(new Set(worker.state.sandbox.agents('creature').map(({ genes }) => genes.buddingAt)).size).toBeGreaterThan(1);
  const later = worker.state.sandbox.hash();
  await worker.seek(100);
  await worker.seek(500);
  expect([worker.state.sandbox.hash(), (await worker.reopened()).state.sandbox.hash()]).toEqual([later, later]);
  expect((await PageWorker.on(await worker.exported())).state.sandbox.counts().creature).toBe(20);
  await worker.undo();
  expect([worker.state.sandbox.hash(), await worker.text()]).toEqual([hash, before]);
});

test('the preview shows what a release then does, and leaves the run alone', async () => {
  const worker = await open('jungle');
  await worker.step(200);
  const [hash, recipe] = [worker.state.sandbox.hash(), await built(worker, GRAZER)];
  await worker.builder.review(PAGE, recipe);
  const [first, last] = [0, 150].map((ticks) => worker.builder.nextPreview(ticks));
  expect([worker.state.sandbox.hash(), worker.state.project.notes.recipe]).toEqual([hash, undefined]);
  expect(last.picture.data).not.toEqual(first.picture.data);
  await worker.builder.release(PAGE, recipe);
  await worker.step(150);
  expect([first.alive, last.alive]).toEqual([20, worker.state.sandbox.counts().creature]);
});

test.each([
  [['energy'], { upkeep: 50 }, 'all died'],
  [['energy', 'budding'], { income: 500 }, 'multiply very fast'],
])('the preview of %j with %j ends', async (traits, energy, reason) => {
  const worker = await open('jungle');
  const recipe = await built(worker, traits);
  await worker.builder.review(PAGE, { ...recipe, traits: { ...recipe.traits, energy } });
  expect(worker.builder.nextPreview(9).ending).toContain(reason);
  expect(worker.builder.nextPreview(1)).toBeUndefined();
});

test('each card of the main steps is sound as it comes, once it has the first of all that it needs', async () => {
  const worker = await open('jungle');
  const cards = await worker.builder.cards();
  const faults = {};
  for (const { trait } of cards.filter(({ step }) => step !== 'Other')) {
    let recipe = await built(worker, trait === 'mutation' ? ['turnGenes', trait] : [trait]);
    const lack = () => cards.flatMap((card) => (card.trait in recipe.traits ? unmetNeeds(recipe, card) : []))[0];
    while (lack()) recipe = await built(worker, [lack().metBy[0]], recipe);
    const { problems } = await worker.builder.review(PAGE, recipe);
    if (problems.length > 0 || !(worker.builder.nextPreview(3).alive > 0)) faults[trait] = problems;
  }
  expect(faults).toEqual({});
});

test('a mind takes the place of another, with what was to evolve in it', async () => {
  const worker = await open('jungle');
  const recipe = await built(worker, ['turnGenes'], withEvolving(await built(worker, GRAZER), 'wander.turn', true));
  expect([recipe.traits.wander, recipe.evolving]).toEqual([undefined, []]);
  expect((await worker.builder.review(PAGE, recipe)).warnings).toEqual([expect.stringContaining('without Mutation')]);
});

test('a copy has the values, traits and genes that the original has been given', async () => {
  const worker = await open('jungle');
  worker.command.tune(1, { 'species.animal.budding.chance': 0.5, 'species.animal.mutation': false });
  worker.command.tune(2, { 'species.animal.pace': 2 });
  worker.command.letEvolve('species.animal.walk.cost', true);
  await worker.command.setTrait('animal', 'lifespan', 'ticks: 50');
  await worker.builder.release(PAGE, await copied(worker, 'animal'));
  expect(valuesOf(worker, 'animal2')).toEqual(valuesOf(worker, 'animal'));
  expect(await worker.text()).toContain('extend: animal');
});

test('a copy of a species of a placed world keeps its size, and can hunt its own kind', async () => {
  const worker = await open('ecotone');
  const { name } = worker.description.species.find(({ traits }) => traits.includes('bite'));
  const recipe = withValue(await copied(worker, name), 'bite', 'prey', [OWN_KIND]);
  await worker.builder.release(PAGE, { ...recipe, name: 'cannibal' });
  const { sandbox } = worker.state;
  expect(sandbox.diets().eaters.cannibal).toContain('cannibal');
  expect(sandbox.agents('cannibal')[0].radius).toBe(sandbox.agents(name)[0].radius);
});

test('a copy does without what a part gives to its original alone', async () => {
  const worker = await open('mix-spillover');
  expect(await worker.builder.release(PAGE, await copied(worker, 'west/animal'))).toBe(20);
  expect(worker.state.sandbox.agents('animal')[0].vars).toBeUndefined();
});

test.each([
  [{ name: 'animal' }, 'already a species called animal'],
  [{ name: 'a: b\n#' }, 'a name of up to 64'],
  [{ count: 0.5 }, 'from 1 to 10,000'],
  [{ count: 10_001 }, 'from 1 to 10,000'],
  [{ region: 'gone' }, 'gone'],
  [{ traits: { energy: { start: 'lots' } } }, 'energy start: expected a number'],
  [{ traits: { brain: {} } }, 'brain needs a sense'],
  [{ traits: { energy: {} }, evolving: ['energy.start'] }, 'way of breeding'],
])('%j is refused, and nothing changes', async (change, reason) => {
  const worker = await open('jungle');
  const recipe = { ...(await built(worker, GRAZER)), ...change };
  expect((await worker.builder.review(PAGE, recipe)).problems.join()).toContain(reason);
  await expect(worker.builder.release(PAGE, recipe)).rejects.toThrow(reason);
  expect(worker.state.sandbox.log).toEqual([]);
});

test('a recipe stays with its project, and typing that was not applied stays round a release', async () => {
  const worker = await open('jungle');
  const recipe = await copied(worker, 'animal');
  worker.builder.keep(worker.state.opening, recipe);
  worker.builder.keep('another project', { ...recipe, name: 'other' });
  for (const again of [await worker.reloaded(), await worker.reopened()])
    expect(again.builder.recipe()).toEqual(recipe);
  await worker.type((text) => `# my note\n${text}`);
  await worker.builder.release(PAGE, recipe);
  expect(await worker.text()).toMatch(/^# my note.*animal2/s);
});

test('a release in the past cuts off later settings, but not a later species', async () => {
  const worker = await open('jungle');
  const recipe = await built(worker, GRAZER);
  await worker.step(20);
  worker.command.tune(1, { plantEnergy: 5 });
  await worker.builder.release(PAGE, recipe);
  await worker.seek(10);
  await worker.builder.release(PAGE, { ...recipe, name: 'early' });
  expect(worker.description.settings).toEqual({});
  expect(worker.state.sandbox.counts()).toMatchObject({ creature: 20, early: 20 });
});

test.each([
  ['rect', (x, y) => x > 4 && x < 9 && y > 4 && y < 8],
  ['circle', (x, y) => Math.hypot(x - 8.5, y - 7.5) <= 5.5],
  ['path', (x, y) => x > 3 && x < 10 && y > 3 && y < 9],
])('food grows in a drawn %s, and still does after a restart', async (kind, isInside) => {
  const worker = await PageWorker.on(
    'format: 2\nworld: { width: 30, height: 30 }\nspecies: { moss: { edible: {}, rooted: {} } }',
  );
  const drag = [
    [8, 7],
    [4, 4],
  ] as const;
  const region = { name: 'patch', shape: drawingOf(kind, drag, 1, 1).shape, colour: 'green' };
  await worker.builder.addRegion(PAGE, { ...region, source: { species: 'moss', rate: 0.5 } });
  await expect(worker.builder.addRegion(PAGE, region)).rejects.toThrow('already a region called patch');
  await worker.step(30);
  const grown = worker.state.sandbox.agents('moss');
  expect(grown.length).toBeGreaterThan(5);
  expect(grown.filter(({ x, y }) => !isInside(x, y))).toEqual([]);
  await worker.run.restart(1);
  await worker.step(30);
  expect(worker.state.sandbox.agents('moss')).toEqual(grown);
});

test.each([
  'a: 1',
  'a: 1\r\nlist:\r\n  - 1\r\nb: 2\r\n',
  'list:\n- 1 # one\n# of b\nb: 2',
  'list: # none yet\nb: 2',
  'list:\nb: 2',
  'list: [] # none yet',
  '  a: &n 5\n  list: [&m { x: "#" }, *n, # five\n    *m]\n  b: *m',
  'list:\n  - |\n    text\n\nb: |\n  more\n',
])('lines are added to %j, and all else stays', (text) => {
  const longer = appended(text, { list: ['# new', '- 9'] });
  expect(parse(longer)).toEqual({ ...parse(text), list: [...(parse(text).list ?? []), 9] });
  for (const comment of ['# new', ...(text.match(/# .*/g) ?? [])]) expect(longer).toContain(comment);
});

test('a species that was released late can meet fresh founders in the arena, but has nobody to send from before', async () => {
  const worker = await open('jungle');
  await worker.step(5);
  const recipe = { ...withEvolving(await built(worker, GRAZER), 'budding.at', true), name: 'hare' };
  await worker.builder.release(PAGE, recipe);
  const against = (first) => runArena(worker.state.sandbox, { species: 'hare', first, second: 5, seeds: 2, ticks: 2 });
  expect((await against('fresh')).sides.second.size).toBe(20);
  await expect(against(0)).rejects.toThrow('no hare is alive at tick 0. Take another tick, or "fresh"');
});
