/** The worlds that are timed. Each family takes a scale: so many times the area, the founders and the food. */
import { readFileSync } from 'node:fs';
import { packagePath } from '../src/host/node/paths.ts';
import type { Settings } from '../src/index.ts';

export interface Workload {
  /** A built-in's name, or a document. */
  readonly scenario: string | object;
  readonly set?: Settings;
  /** The species whose steps count. */
  readonly agents: readonly string[];
  /** Ticks run before the clock starts, and then while it runs. */
  readonly warmUp: number;
  readonly ticks: number;
  /** For a short run: how many fresh starts are timed, after one more that warms the code up. */
  readonly starts?: number;
}

/** A length in a world of so many times the area. */
function stretched(length: number, scale: number): number {
  return Math.round(length * Math.sqrt(scale));
}

export function jungle(scale: number): Workload {
  const sizes = { width: 100, height: 30, jungleX: 45, jungleY: 10, jungleWidth: 10, jungleHeight: 10 };
  const set = {
    ...Object.fromEntries(Object.entries(sizes).map(([knob, size]) => [knob, stretched(size, scale)])),
    junglePlantsPerDay: scale,
    worldPlantsPerDay: scale,
    'populate.founders.count': scale,
  };
  const run = scale === 1 ? { warmUp: 3000, ticks: 30_000 } : { warmUp: 2000, ticks: 40_000 / scale };
  return { scenario: 'jungle', set, agents: ['animal'], ...run };
}

export function savanna(scale: number): Workload {
  const side = stretched(10, scale);
  const set = { width: side, height: side, startAnimalCount: 10 * scale, grassPerDay: scale };
  return { scenario: 'savanna-classic', set, agents: ['animal'], warmUp: 0, ticks: 100, starts: 2000 / scale };
}

export function cells(scale: number): Workload {
  const set = {
    width: stretched(1280, scale),
    height: stretched(720, scale),
    startCells: 20 * scale,
    startFood: 1000 * scale,
    foodTrials: 10 * scale,
  };
  const run = scale === 1 ? { warmUp: 1000, ticks: 5000 } : { warmUp: 20, ticks: 100, starts: 100 / scale };
  return { scenario: 'cells', set, agents: ['cell'], ...run };
}

export const ANTS: Workload = { scenario: 'ants', agents: ['ant'], warmUp: 2000, ticks: 10_000 };

/** Copies of the ants' meadow side by side, each with its own nest, piles and walls. */
export function meadows(across: number, down: number): Workload {
  const corners = Array.from({ length: across * down }, (_, i) => [160 * (i % across), 120 * Math.floor(i / across)]);
  const inEach = (...places: number[][]): number[][] =>
    corners.flatMap(([left, top]) => places.map(([x, y, ...size]) => [left + x, top + y, ...size]));
  const walls = inEach([96, 56, 2, 17], [54, 44, 15, 2], [56, 76, 8, 8], [100, 24, 20, 4]);
  const scenario = {
    format: 1,
    include: [{ scenario: 'ants', species: ['ant', 'food', 'nest'] }],
    world: { width: 160 * across, height: 120 * down, edges: 'wall' },
    regions: { piles: inEach([112, 70, 5], [44, 36, 5], [40, 100, 5]).map((disc) => ({ disc })) },
    terrain: [{ wall: walls.map((tiles) => ({ tiles })) }],
    populate: [
      ...inEach([80, 60]).flatMap((tile) => [
        { species: 'nest', tile },
        { species: 'ant', count: 100, tile },
      ]),
      { species: 'food', in: 'piles', fill: true },
      { species: 'food', in: 'piles', fill: true, topUp: true, every: 1000 },
    ],
  };
  const set = { 'species.ant.brood.limit': 100 * corners.length };
  return { scenario, set, agents: ['ant'], warmUp: 400, ticks: 200, starts: 100 / corners.length };
}

/** Swarmers that pay for nothing, 2,000 to a side of 3,600, with any changes to their traits. */
export function swarmers(count: number, changes: object = {}): Workload {
  const side = stretched(3600, count / 2000);
  const scenario = {
    format: 1,
    include: [{ scenario: 'library/pucks', species: ['swarmer'], set: { costOfLiving: 0, costOfCollision: 0 } }],
    world: { width: side, height: side },
    species: { racer: { extend: 'swarmer', ...changes } },
    populate: [{ species: 'racer', count }],
  };
  return { scenario, agents: ['racer'], warmUp: 50, ticks: 200, starts: Math.ceil(2000 / count) };
}

export function scriptedPucks(script: string): Workload {
  const source = readFileSync(packagePath('scenarios', 'scripts', `${script}.js`), 'utf8');
  return { ...swarmers(500, { swarm: false, script: { source } }), warmUp: 20, ticks: 40, starts: 1 };
}

/** The same pucks with the stock behaviour that coast.js copies. */
export const COASTERS: Workload = { ...swarmers(500, { swarm: false, coast: {} }), warmUp: 20, ticks: 40 };

export function flock(scale: number): Workload {
  const side = stretched(150, scale);
  const scenario = {
    format: 1,
    include: [{ scenario: 'flock', species: ['bird'] }],
    world: { width: side, height: side },
    populate: [{ species: 'bird', count: 400 * scale }],
  };
  return { scenario, agents: ['bird'], warmUp: 0, ticks: 100, starts: Math.ceil(10 / scale) };
}

export const WOLVES: Workload = { scenario: 'wolves', agents: ['sheep', 'wolf'], warmUp: 0, ticks: 100, starts: 3 };

export const ECOTONE: Workload = {
  scenario: 'ecotone',
  agents: ['jungle/animal', 'savanna/animal', 'ants/ant', 'pond/cell', 'pucks/swarmer'],
  warmUp: 1000,
  ticks: 2000,
};

/** Walkers walled in on one tile, all grazing on one pile and all looking for a mate that they are too weak for. */
export function crowd(count: number): Workload {
  const scenario = {
    format: 1,
    world: { width: 1, height: 1, edges: 'wall' },
    species: {
      hay: { edible: { energy: 1, endless: true }, rooted: {} },
      walker: {
        energy: { start: 100, max: 100 },
        turnGenes: {},
        walk: {},
        graze: { eats: ['hay'], priority: 'strongest' },
        mating: { bar: 2 },
      },
    },
    populate: [{ species: 'hay' }, { species: 'walker', count }],
  };
  return { scenario, agents: ['walker'], warmUp: 20, ticks: 1_000_000 / count };
}

/** 500,000 of the jungle's animals, too well fed to starve and too poorly to bud, among as many plants. */
export const MILLION: Workload = {
  scenario: {
    format: 1,
    include: [{ scenario: 'jungle', species: ['animal', 'plant'], set: { plantEnergy: 1 } }],
    world: { width: 2000, height: 2000 },
    populate: [
      { species: 'animal', count: 500_000, energy: 150 },
      { species: 'plant', count: 500_000, tries: 50 },
      { species: 'plant', count: 70_000, every: 1 },
    ],
  },
  agents: ['animal'],
  warmUp: 5,
  ticks: 20,
};
