/** The models that are written in rules, each added to a running world as the World tool adds it. */
import { listScenarios, loadScenario, Sandbox } from 'ecotone';
import { beforeAll, describe, expect, test } from 'vitest';
import type { Measures } from '../support/models.ts';
import { builtIn, expectBalanced } from '../support/worlds.ts';

/** Of a guest's own ticks. */
const TICKS = 150;

/** What shows that each is at work, from its measures as it is added and at the end. */
const EFFECTS: Record<string, (start: Measures, end: Measures) => Record<string, boolean>> = {
  'forest-fire': (start, end) => ({ beginsAlight: start.burning > 0 && !start.crossed, crosses: end.crossed === 1 }),
  schelling: (start, end) => ({ settles: end.content > 0.97, divides: end.alike > start.alike + 0.2 }),
  sugarscape: (start, end) => ({
    lasts: end['agent.count'] > start['agent.count'] / 4,
    selects: end.meanMetabolism < start.meanMetabolism - 0.3,
  }),
  daisyworld: (start, end) => ({
    beginsWarm: start.temperature > 10,
    regulates: Math.abs(end.temperature - 23) < 8 && end.black > 0 && end.white > 0,
  }),
  peacocks: (start, end) => ({ lasts: end['peafowl.count'] > 200, grows: end.tail > start.tail + 0.05 }),
  selection: (start, end) => ({
    lasts: end['forager.count'] > start['forager.count'] / 2,
    selects: end.size > start.size + 0.05,
  }),
  termites: (start, end) => ({ conserves: end.chips === start.chips, gathers: end.piles < 0.7 * start.piles }),
  slime: (start, end) => ({ gathers: end.clumping > 3 * start.clumping }),
  epidemic: (start, end) => ({ beginsRare: start.sick < 0.02, spreads: end.everIll > 0.5 }),
  moths: (start, end) => ({
    darkens: end.barkShade > start.barkShade,
    hunted: end['moth.diedOf:eaten'] > 20,
    lasts: end['moth.count'] > 100,
  }),
  seasons: (_start, end) => ({
    seeds: end['plant.births'] > 1000,
    breeds: end['grazer.births'] > 20,
    lasts: end['grazer.count'] > 20,
  }),
  drift: (start, end) => ({ breeds: end['beetle.count'] === 100, drifts: end.frequency !== start.frequency }),
};

/** The default forest is so near its threshold that it may not be crossed, and a few peafowl drift as fast as they are selected. */
const SETTINGS: Record<string, Record<string, number>> = { 'forest-fire': { density: 0.8 }, peacocks: { room: 600 } };

const MODELS = (
  await Promise.all(listScenarios().map(async ({ id }) => ({ id, scenario: await loadScenario(id) })))
).filter(({ id, scenario }) => id in EFFECTS || ('measures' in scenario.document && !id.startsWith('mix-')));

function measuresOf(sandbox: Sandbox, id: string): Measures {
  const own = Object.entries(sandbox.measure()).filter(([name]) => name.startsWith(`${id}/`));
  return Object.fromEntries(own.map(([name, value]) => [name.slice(id.length + 1), value])) as Measures;
}

const PLACES = [
  ['in an open rectangle', { in: { tiles: [60, 20, 47, 44] }, pace: 1 }],
  ['in a walled disc, slower and larger', { in: { disc: [80, 40, 22] }, border: 'wall', pace: 2, scale: 12 }],
] as const;

/** The grazers of `seasons` would eat the food of `selection`. The rest do not touch one another, so one run serves. */
const GROUPS = [MODELS.filter(({ id }) => id !== 'seasons'), MODELS.filter(({ id }) => id === 'seasons')];

describe.each(PLACES.flatMap(([name, entry]) => GROUPS.map((models) => [name, entry, models] as const)))(
  'added to ecotone among walls, %s',
  (_name, entry, models) => {
    let sandbox: Sandbox;
    const starts = new Map<string, Measures>();

    beforeAll(async () => {
      sandbox = await builtIn('ecotone');
      sandbox.step(21);
      for (const tiles of [
        [57, 20, 5, 44],
        [80, 25, 2, 20],
        [101, 20, 6, 44],
      ])
        sandbox.apply({ wall: { tiles } });
      for (const { id, scenario } of models) {
        sandbox.addWorld(scenario, { ...entry, as: id, set: SETTINGS[id] ?? {} });
        starts.set(id, measuresOf(sandbox, id));
      }
      sandbox.step(TICKS * entry.pace);
    }, 240_000);

    test('none stops the run or unbalances it, and a save holds them all', async () => {
      expect(sandbox.tick).toBe(21 + TICKS * entry.pace);
      expectBalanced(sandbox);
      expect((await Sandbox.restore(sandbox.save())).hash()).toBe(sandbox.hash());
    });

    test.each(models.map(({ id }) => id))('%s goes on working', (id) => {
      const [start, end] = [starts.get(id) as Measures, measuresOf(sandbox, id)];
      const effects = EFFECTS[id]?.(start, end) ?? { changes: JSON.stringify(start) !== JSON.stringify(end) };
      expect(
        Object.keys(effects).filter((name) => !effects[name]),
        JSON.stringify({ start, end }),
      ).toEqual([]);
    });
  },
);
