import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MOST_PERIODS } from '../../src/sandbox/charts/deaths.ts';
import { MOST_BINS } from '../../src/sandbox/charts/heat-map.ts';
import { MOST_BANDS } from '../../src/sandbox/charts/muller.ts';
import { RunCharts } from '../../src/sandbox/charts/run-charts.ts';
import { MOST_VALUES } from '../../src/sandbox/charts/tip-values.ts';
import { Sandbox } from '../../src/sandbox/sandbox.ts';
import { Laboratory } from '../../src/sandbox/timeline/laboratory.ts';
import { MOST_RECORDINGS, MOST_SAMPLES } from '../../src/sandbox/timeline/recordings.ts';
import { lone, shipped } from '../support/scripts.ts';
import { sound } from '../support/worlds.ts';

const HARES = {
  knobs: { risk: 0.04 },
  world: { width: 20, height: 20 },
  species: {
    hare: {
      genes: {
        speed: { start: '= uniform(-1, 1)', spread: 0.1 },
        coat: { alleles: { dark: 1, light: 1 }, diploid: true, dominant: 'dark', chance: 0.05 },
      },
      fly: {},
      wander: {},
      rules: [
        {
          name: 'live',
          do: "if (count(hare) < 30 && chance(0.3)) breed(pick(hare))\nif (age > 20) die('old')\nif (chance($risk)) die('shot')",
        },
      ],
    },
  },
  populate: [{ species: 'hare', count: 30 }],
};
const never = () => false;
const sum = (numbers) => [...numbers].reduce((total, one) => total + one, 0);
const tipsOf = (branch) => (branch.uid === undefined ? branch.children.flatMap(tipsOf) : [branch]);

async function open(sandbox?) {
  const lab = new Laboratory(sandbox ?? (await sound(HARES)));
  return { lab, charts: new RunCharts(lab) };
}

/** The hares at each tick of a plain run of the laboratory's commands. */
async function straightRun({ timeline: { commands, end } }) {
  const sandbox = await sound(HARES);
  return Array.from({ length: end + 1 }, (_, tick) => {
    sandbox.step(tick - sandbox.tick);
    for (const { at, ...command } of commands) if (at === tick) sandbox.apply(command);
    return sandbox.agents('hare');
  });
}

function expectHeatMapOf(hares, { low, step, rows, columns }) {
  for (const { tick, counts } of columns) {
    const expected = new Array(rows).fill(0);
    for (const { genes } of hares[tick]) expected[Math.floor((genes.speed - low) / step)]++;
    expect([tick, ...counts]).toEqual([tick, ...expected]);
  }
}

describe('charts over time', () => {
  test('whatever is run, changed, sought, undone and redone, they show what a plain run of the log holds', async () => {
    const DEEDS = [
      ({ lab }, n) => lab.step(n),
      ({ lab }, n) => lab.seek(n % (lab.timeline.end + 1)),
      ({ lab }, n) => lab.change((sandbox) => sandbox.set('risk', n / 2000)),
      ({ lab }) => lab.change((sandbox) => sandbox.apply({ execute: { do: "pick(hare).die('shot')" } })),
      ({ lab }) => lab.canUndo && lab.seek(lab.undo()),
      ({ lab }) => lab.canRedo && lab.seek(lab.redo()),
      ({ charts }, n) => charts.heatMap('hare', 'speed', () => n % 2 === 0),
      ({ charts }, n) => charts.muller('hare', 'lineage', () => n % 2 === 0),
    ];
    const agrees = async (deeds) => {
      const { lab, charts } = await open();
      for (const [deed, n] of deeds) DEEDS[deed]({ lab, charts }, n);
      const hares = await straightRun(lab);
      expectHeatMapOf(hares, charts.heatMap('hare', 'speed', never));
      const { ticks, totals, bands } = charts.muller('hare', 'lineage', never);
      expect(totals).toEqual(ticks.map((tick) => hares[tick].length));
      for (const { group, counts } of bands)
        expect(counts).toEqual(ticks.map((tick) => hares[tick].filter(({ founder }) => founder === group).length));
      expect(charts.deaths('hare').causes.flatMap(({ counts }) => counts.filter((count) => count < 0))).toEqual([]);
    };
    const deed = fc.tuple(fc.constantFrom(0, 0, 0, 1, 1, 2, 3, 4, 5, 6, 7), fc.integer({ min: 1, max: 150 }));
    await fc.assert(fc.asyncProperty(fc.array(deed, { minLength: 12, maxLength: 18 }), agrees), {
      seed: 1,
      numRuns: 12,
    });
  });

  test('a save gets its past back a little at a time, and its run is left alone', async () => {
    const first = await sound(HARES);
    first.step(60);
    first.set('risk', 0.1);
    first.step(60);
    const { lab, charts } = await open(await Sandbox.restore(first.save()));
    const progress = [0];
    while (progress.at(-1) < 1) progress.push(charts.heatMap('hare', 'speed', () => true).progress);
    expect(progress.length).toBeGreaterThan(10);
    const map = charts.heatMap('hare', 'speed', () => true);
    expect(map.columns.map(({ tick }) => tick)).toEqual([...new Array(121).keys()]);
    expectHeatMapOf(await straightRun(lab), map);
    for (const one of [first, lab]) one.step(5);
    expect(lab.sandbox.hash()).toBe(first.hash());
  });

  test('going through the past of scripted creatures changes nothing', async () => {
    const [{ lab, charts }, plain] = [await open(await lone(shipped('flock'))), await lone(shipped('flock'))];
    const places = Array.from({ length: 60 }, () => {
      const [{ x }] = plain.agents('bot');
      plain.step(1);
      return x;
    });
    lab.step(30);
    expect(new Set(places).size).toBeGreaterThan(30);
    expect(charts.heatMap('bot', 'x', never).columns.map(({ mean }) => mean)).toEqual(places.slice(0, 31));
    lab.step(30);
    expect(lab.sandbox.hash()).toBe(plain.hash());
  });

  test('a Muller plot of a diploid gene counts the copies that do not show', async () => {
    const { lab, charts } = await open();
    lab.step(20);
    const { of, bands } = charts.muller('hare', 'coat', never);
    expect([of, ...bands.map(({ group, counts }) => [group, counts.at(-1)])]).toEqual([
      'allele',
      ...['dark', 'light'].map((allele) => [
        allele,
        lab.sandbox.evaluate(`sum(hare, o => copies(o.coat, '${allele}'))`),
      ]),
    ]);
  });

  test('the deaths of each cause add up to its measure', async () => {
    const { lab, charts } = await open();
    lab.step(333);
    const [{ causes }, measures] = [charts.deaths('hare'), lab.sandbox.measure()];
    expect(causes.filter(({ total }) => total > 0).map(({ cause }) => cause)).toEqual(['old', 'shot']);
    for (const { cause, counts, total } of causes)
      expect([sum(counts), total]).toEqual([total, measures[`hare.diedOf:${cause}`]]);
  });

  test('a long run keeps every chart within its bounds', async () => {
    const { lab, charts } = await open();
    for (let i = 0; i < 20; i++) charts.muller(`nobody${i}`, 'lineage', never);
    charts.heatMap('hare', 'speed', never);
    charts.muller('hare', 'speed', never);
    charts.colouring(lab.timeline.family.tree('hare', 0, 100), 'hare', 'speed', never);
    lab.step(2000);
    const { rows, columns } = charts.heatMap('hare', 'speed', never);
    expect([columns[0].tick, columns.at(-1).tick]).toEqual([0, 2000]);
    expect(rows).toBeLessThanOrEqual(MOST_BINS);
    expect(charts.recordings.size).toBeLessThanOrEqual(MOST_RECORDINGS * MOST_SAMPLES);
    expect(charts.muller('hare', 'speed', never).bands).toHaveLength(MOST_BANDS);
    expect(charts.deaths('hare').ticks.length).toBeLessThanOrEqual(MOST_PERIODS + 1);
    expect(charts.tipValues.size).toBe(MOST_VALUES);
  });
});

test('a scatter plot of too many creatures is a sample that has the chosen one in it', async () => {
  const { lab, charts } = await open();
  const left = lab.sandbox.uids('hare').find((uid) => !charts.scatter('hare', ['speed'], 5).uids.includes(uid));
  lab.watch.choose(left);
  const { alive, uids, columns } = charts.scatter('hare', ['speed', 'age'], 5);
  expect([alive, uids.length, uids.includes(left)]).toEqual([30, 5, true]);
  expect(columns[0].values).toEqual(uids.map((uid) => lab.sandbox.inspect(uid).agent.genes.speed));
  expect(charts.scatter('hare', ['speed', 'wings'], 5)).toBeUndefined();
});

test("a tree's tips have their values, whether they died before it was coloured, after, or on a new branch", async () => {
  const { lab, charts } = await open();
  const expectColoured = async () => {
    const speeds = new Map((await straightRun(lab)).flat().map(({ uid, genes }) => [uid, genes.speed]));
    const tree = lab.timeline.family.tree('hare', lab.tick, 100);
    const { values, progress } = charts.colouring(tree, 'hare', 'speed', never);
    const tips = tipsOf(tree);
    expect([progress, tips.filter(({ alive }) => !alive).length > 20]).toEqual([1, true]);
    expect(tips.map(({ uid }) => values.get(uid))).toEqual(tips.map(({ uid }) => speeds.get(uid)));
  };
  lab.step(100);
  await expectColoured();
  lab.step(30);
  await expectColoured();
  lab.seek(70);
  lab.change((sandbox) => sandbox.set('risk', 0.08));
  lab.step(50);
  await expectColoured();
});
