import type { Settings } from '../src/index.ts';

export interface Workload {
  readonly name: string;
  /** A built-in's name, or a document. */
  readonly scenario: string | object;
  readonly set?: Settings;
  /** The species whose steps count. */
  readonly agents: string;
  /** Ticks run before the clock starts, and then while it runs. */
  readonly warmUp: number;
  readonly ticks: number;
  /** For a short run: how many fresh starts are timed, after one more that warms the code up. */
  readonly starts?: number;
  /** The aim is to be at most this many times slower than the yardstick. */
  readonly target: number;
}

/** "x100" is 100 times the area, the founders and the food. */
export const WORKLOADS: readonly Workload[] = [
  { name: 'jungle', scenario: 'jungle', agents: 'animal', warmUp: 3000, ticks: 30_000, target: 6.5 },
  {
    name: 'jungle x100',
    scenario: 'jungle',
    set: {
      width: 1000,
      height: 300,
      jungleX: 450,
      jungleY: 100,
      jungleWidth: 100,
      jungleHeight: 100,
      junglePlantsPerDay: 100,
      worldPlantsPerDay: 100,
      'populate.founders.count': 100,
    },
    agents: 'animal',
    warmUp: 2000,
    ticks: 400,
    target: 7.5,
  },
  {
    name: 'savanna-classic x100',
    scenario: 'savanna-classic',
    set: { width: 100, height: 100, startAnimalCount: 1000, grassPerDay: 100 },
    agents: 'animal',
    warmUp: 0,
    ticks: 100,
    starts: 20,
    target: 20,
  },
  { name: 'cells', scenario: 'cells', agents: 'cell', warmUp: 1000, ticks: 5000, target: 150 },
  {
    name: 'cells x100',
    scenario: 'cells',
    set: { width: 12_800, height: 7200, startCells: 2000, startFood: 100_000, foodTrials: 1000 },
    agents: 'cell',
    warmUp: 20,
    ticks: 100,
    target: 200,
  },
  { name: 'ants', scenario: 'ants', agents: 'ant', warmUp: 2000, ticks: 10_000, target: 25 },
  {
    name: 'swarmer pucks',
    scenario: {
      format: 1,
      include: [{ scenario: 'library/pucks', species: ['swarmer'], set: { costOfLiving: 0, costOfCollision: 0 } }],
      world: { width: 3600, height: 3600 },
      populate: [{ species: 'swarmer', count: 2000 }],
    },
    agents: 'swarmer',
    warmUp: 50,
    ticks: 200,
    target: 100,
  },
  { name: 'flock', scenario: 'flock', agents: 'bird', warmUp: 0, ticks: 100, starts: 10, target: 41 },
];
