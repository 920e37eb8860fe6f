/** The known results of the models that follow a cycle. The figures that it prints are those of docs/models.md. */
import { loadScenario, type Settings } from 'ecotone';
import { expect, test } from 'vitest';
import type { Measures } from '../support/models.ts';
import { cycleOf, lagBehind, series } from '../support/series.ts';
import { seeds, summarise } from '../support/statistics.ts';
import { builtIn } from '../support/worlds.ts';

const RUNS = 8;
/** The least swing in shade that counts as following the bark's 0.35. Under blind birds it still drifts a little. */
const FOLLOWS = 0.2;

async function runsOf(id: string, ticks: number, set: Settings = {}): Promise<Measures[][]> {
  const runs: Measures[][] = [];
  for (const seed of seeds(RUNS)) runs.push(await series(id, { ticks, every: 10, set, seed }));
  return runs;
}

function reported(label: string, values: number[]): number[] {
  const { mean, sd } = summarise(values);
  console.info(`${label}, ${RUNS} runs: ${mean.toPrecision(3)} ± ${sd.toPrecision(2)}`);
  return values;
}

test('moths follow the bark with a lag, and do not if the birds are blind', async () => {
  const [seen, blind] = [await runsOf('moths', 2000), await runsOf('moths', 2000, { eyesight: 0 })];
  const swing = (rows: Measures[]): number => cycleOf(rows, 'mothShade', 2000).size;
  const lags = reported(
    'moths lag',
    seen.map((rows) => lagBehind(rows, 'barkShade', 'mothShade', 2000)),
  );
  expect(Math.min(...lags)).toBeGreaterThan(50);
  expect(Math.max(...lags)).toBeLessThan(500);
  expect(Math.min(...reported('moths swing', seen.map(swing)))).toBeGreaterThan(FOLLOWS);
  expect(Math.max(...reported('moths swing, blind', blind.map(swing)))).toBeLessThan(FOLLOWS / 2);
});

test("the grazers' cycle lags the plants', and torpor spreads only where winters are hard", async () => {
  const [hard, mild] = [await runsOf('seasons', 1500), await runsOf('seasons', 1500, { harshness: 0.1 })];
  const sleepers = (rows: Measures[]): number => rows[rows.length - 1].sleepers;
  // The first year is left out, as the founders' numbers are not yet the cycle's.
  const lags = reported(
    'seasons lag',
    hard.map((rows) => lagBehind(rows.slice(30), 'plant.count', 'grazer.count', 300)),
  );
  expect(Math.min(...lags)).toBeGreaterThan(30);
  expect(Math.max(...lags)).toBeLessThan(130);
  expect(Math.min(...reported('seasons sleepers', hard.map(sleepers)))).toBeGreaterThan(0.7);
  expect(Math.max(...reported('seasons sleepers, mild', mild.map(sleepers)))).toBeLessThan(0.25);
});

test('grazers that are fed by hand do not follow the plants', async () => {
  const swings = async (label: string, set: Settings): Promise<number[]> =>
    reported(
      label,
      (await runsOf('seasons', 1500, set)).map((rows) => {
        const settled = rows.slice(30);
        return cycleOf(settled, 'grazer.count', 300).size / summarise(settled.map((row) => row['grazer.count'])).mean;
      }),
    );
  const fed = {
    'species.grazer.graze': false,
    'species.grazer.energy.upkeep': 0,
    'species.grazer.energy.income': '= 0.1 + 0.6 * (count(grazer) < 200)',
  };
  const [grazing, byHand] = [await swings('seasons swing', {}), await swings('seasons swing, fed', fed)];
  expect(Math.max(...byHand)).toBeLessThan(Math.min(...grazing) / 2);
});

test('added to ecotone with open borders, both still show their result', async () => {
  const sandbox = await builtIn('ecotone');
  sandbox.step(20);
  sandbox.addWorld(await loadScenario('moths'), { as: 'moths', in: { tiles: [5, 5, 40, 35] } });
  sandbox.addWorld(await loadScenario('seasons'), { as: 'seasons', in: { tiles: [60, 20, 47, 44] } });
  sandbox.step(1200);
  const end = sandbox.measure();
  expect(end['moths/mothShade']).toBeGreaterThan(0.6);
  expect(end['seasons/sleepers']).toBeGreaterThan(0.6);
});
