/** Running the built-in models over fixed seeds, and the theory that they are held to. */
import { readFileSync } from 'node:fs';
import { loadScenario, Sandbox, type Scenario, type Settings } from 'ecotone';
import { expect } from 'vitest';
import { seeds } from './statistics.ts';
import { bytesOf } from './worlds.ts';

export type Measures = Record<string, number>;

export interface Trial {
  readonly set?: Settings;
  /** The seeds are 1 to this. */
  readonly runs: number;
  readonly ticks: number;
  /** An expression, asked every tenth tick, that ends a run early. */
  readonly until?: string;
}

/** A built-in with one piece of its text changed, as a control. */
export function altered(id: string, from: string, to: string): Promise<Scenario> {
  const text = readFileSync(`scenarios/${id}.yaml`, 'utf8');
  expect(text).toContain(from);
  return loadScenario(bytesOf(text.replaceAll(from, () => to)));
}

/** Termites that put a chip down on any bare tile in the world. */
export function carelessTermites(): Promise<Scenario> {
  const anywhere = 'const to = laden ? pick(where(tiles, t => !t.chip)) : spot; to.chip = laden';
  return altered('termites', 'spot.chip = laden', anywhere);
}

/** The measures at the end of each run. */
export async function outcomes(model: string | Scenario, { set, runs, ticks, until }: Trial): Promise<Measures[]> {
  const scenario = typeof model === 'string' ? await loadScenario(model) : model;
  const ends: Measures[] = [];
  for (const seed of seeds(runs)) {
    const sandbox = await Sandbox.create(scenario, { seed, set });
    while (sandbox.tick < ticks && !(until && sandbox.evaluate(until)))
      sandbox.step(Math.min(10, ticks - sandbox.tick));
    ends.push(sandbox.measure() as Measures);
  }
  return ends;
}

export const valuesOf = (ends: readonly Measures[], name: string): number[] => ends.map((end) => end[name]);

export function meanOf(ends: readonly Measures[], name: string): number {
  return valuesOf(ends, name).reduce((sum, value) => sum + value, 0) / ends.length;
}

/** How many standard errors a share of some runs is from a chance. */
export function errorsFrom(chance: number, share: number, runs: number): number {
  return Math.abs(share - chance) / Math.sqrt((chance * (1 - chance)) / runs);
}

/** Kimura's chance that an allele at p, with an advantage s a copy, is fixed among n diploids. */
export function fixationChance(n: number, s: number, p: number): number {
  return s === 0 ? p : Math.expm1(-4 * n * s * p) / Math.expm1(-4 * n * s);
}

/** Kermack and McKendrick's share ever ill, which solves z = 1 - exp(-r0 z). */
export function finalSize(r0: number): number {
  let z = 1;
  for (let i = 0; i < 1000; i++) z = 1 - Math.exp(-r0 * z);
  return z;
}

export const FIRE_IS_OUT = 'crossed || burning == 0';
export const ONE_ALLELE_LEFT = 'frequency == 0 || frequency == 1';
export const SMALL_TOWN = { side: 40, density: 0.625, wanted: 3, radius: 1 };
