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
];
