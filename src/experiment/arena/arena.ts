/** "Has it got better?" Two samples of a species compete in one world, over several seeds. */

import { InputError } from '../../../engine/base/errors.ts';
import { quantity, wholeNumber } from '../../../engine/define/params.ts';
import { clamp } from '../../../engine/math/exact.ts';
import { argument, requireKnown, requireScenario } from '../../sandbox/arguments.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import type { TimelineOptions } from '../../sandbox/timeline/timeline.ts';
import { localName } from '../../scenario/names.ts';
import { show } from '../../scenario/problems.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { SEED } from '../../scenario/sections/commands.ts';
import type { Slicer } from '../perform.ts';
import { replicateSeed } from '../plan.ts';
import { type ArenaScores, Bout, type Terms } from './bout.ts';
import { type ArenaComparison, compareScore } from './comparison.ts';
import { ARENA_LIMITS, USUAL_COUNT, USUAL_SEEDS, USUAL_TICKS } from './limits.ts';
import { Moments } from './moments.ts';
import { placementsFor } from './placing.ts';
import {
  type ArenaEntry,
  evolvingSpecies,
  FRESH,
  keptSpecies,
  type Sample,
  sampleOfAgents,
  sampleOfKept,
  sampleOfLiving,
} from './samples.ts';

export interface ArenaOptions {
  readonly first: ArenaEntry;
  readonly second: ArenaEntry;
  /** If left out: a kept creature's, or the only one that has genes. */
  readonly species?: string;
  /** The tick of the run whose world is the arena. If left out, the later side's, or else the one that the run is at. */
  readonly at?: number;
  /** How many seeds. Each is played twice, with the sides changing places. */
  readonly seeds?: number;
  /** The seeds are derived from it. The run's own if left out. */
  readonly seed?: number;
  /** How long each bout lasts. */
  readonly ticks?: number;
  /** How many are placed for each side. If left out, half as many as they replace, but from 10 to 200. */
  readonly count?: number;
  /** What each begins with. If left out, the mean of those that they replace, or else the species' start. */
  readonly energy?: number;
  /** For a run that has been rewound: the commands that lie after its tick. */
  readonly ahead?: TimelineOptions['ahead'];
  /** Is told of the ticks run, first to reach each moment and then in all the bouts. It may throw, to cancel. */
  onProgress?(stage: 'sampling' | 'competing', done: number, total: number): void;
  /** For a host that must not be held up for long. It may not take a run back. */
  readonly slice?: Slicer;
}

/** The scores are for each creature placed, and the mean of the seed's two bouts. */
export interface ArenaSeed {
  readonly seed: number;
  readonly first: ArenaScores;
  readonly second: ArenaScores;
  /** A rule's `stop()` cut one of them short. */
  readonly stopped: boolean;
}

export interface ArenaResult extends Readonly<Record<keyof ArenaScores, ArenaComparison>> {
  readonly species: string;
  readonly at: number;
  readonly ticks: number;
  readonly count: number;
  readonly energy: number;
  /** `size` is how many creatures the sample holds, and null for fresh ones. */
  readonly sides: Readonly<Record<'first' | 'second', { readonly label: string; readonly size: number | null }>>;
  readonly seeds: readonly ArenaSeed[];
}

const whole = (min: number, max?: number): ReturnType<typeof wholeNumber> => wholeNumber({ min, max, about: '' });
const NUMBERS = {
  at: whole(0),
  seeds: whole(2, ARENA_LIMITS.seeds),
  seed: SEED,
  ticks: whole(1),
  count: whole(1, ARENA_LIMITS.count),
  energy: quantity({ min: 0, about: '' }),
};

const isKept = (entry: ArenaEntry): entry is Scenario => typeof entry === 'object' && !Array.isArray(entry);

function checkOptions(options: ArenaOptions): void {
  for (const name of Object.keys(NUMBERS) as (keyof typeof NUMBERS)[])
    if (options[name] !== undefined) argument(name, NUMBERS[name], options[name]);
  for (const side of ['first', 'second'] as const) {
    const entry = options[side];
    if (typeof entry === 'number') argument(side, NUMBERS.at, entry);
    else if (isKept(entry)) keptSpecies(requireScenario(entry));
    else if (entry !== 'fresh' && !Array.isArray(entry))
      throw new InputError(`${side}: expected a tick, "fresh", a kept creature or agents, but found ${show(entry)}`);
  }
}

function likelySpecies(world: Sandbox, entries: readonly ArenaEntry[]): string {
  const [kept] = entries.filter(isKept).map(keptSpecies);
  const names = kept
    ? world.species.map(({ name }) => name).filter((name) => localName(name) === kept)
    : evolvingSpecies(world);
  if (names.length === 1) return names[0];
  if (names.length > 1) throw new InputError(`say which species is to compete: ${names.join(', ')}`);
  throw new InputError(
    kept
      ? `this world has no species called ${show(kept)}. Say which of its species the kept creature is to be`
      : `nothing that is alive at tick ${world.tick} has genes. Say which species is to compete, or take another tick`,
  );
}

async function sampleFor(entry: ArenaEntry, species: string, moments: Moments): Promise<Sample> {
  if (entry === 'fresh') return FRESH;
  if (typeof entry === 'number') return sampleOfLiving(await moments.at(entry), species);
  return isKept(entry) ? sampleOfKept(entry) : sampleOfAgents(entry);
}

/** The newcomers are about as many as those that they replace, and as well fed, so the world is no more crowded. */
function usualTerms(world: Sandbox, species: string): Pick<Terms, 'count' | 'energy'> {
  const start = world.parameters.find(({ name }) => name === `species.${species}.energy.start`)?.value;
  return {
    count: clamp(Math.round(world.counts()[species] / 2), ...USUAL_COUNT),
    energy: Math.max(0, Number(world.value(`${species}.meanEnergy`) ?? start) || 0),
  };
}

/** Playing a seed both ways round cancels whatever a spot or a place in birth order is worth. */
async function playSeed(
  terms: Terms,
  seed: number,
  slice: Slicer,
  onTicks: (ticks: number) => void,
): Promise<ArenaSeed> {
  const bouts: Bout['scores'][] = [];
  let stopped = false;
  for (const leader of [0, 1]) {
    const bout = new Bout(terms, seed, leader);
    while (!bout.isOver) {
      await slice((pause) => bout.advance(pause));
      onTicks((leader + 1) * terms.ticks - bout.ticksLeft);
    }
    bouts.push(bout.scores);
    stopped ||= bout.isStopped;
  }
  const [first, second] = [0, 1].map((side): ArenaScores => {
    const mean = (score: keyof ArenaScores): number =>
      (bouts[0][side][score] + bouts[1][side][score]) / (2 * terms.count);
    return { intake: mean('intake'), offspring: mean('offspring'), survivors: mean('survivors') };
  });
  return { seed, first, second, stopped };
}

/** The run is left as it is. The same run and options give the same result, to the bit. */
export async function runArena(sandbox: Sandbox, options: ArenaOptions): Promise<ArenaResult> {
  checkOptions(options);
  const { seeds: seedCount = USUAL_SEEDS, seed = sandbox.seed, ticks = USUAL_TICKS, onProgress } = options;
  const { slice = async (work) => work(() => false) } = options;
  const entries = [options.first, options.second];
  const sampledAt = entries.filter((entry) => typeof entry === 'number');
  const at = options.at ?? (sampledAt.length > 0 ? Math.max(...sampledAt) : sandbox.tick);
  // A mistyped name is refused before a long run, and not after it.
  if (options.species !== undefined) requireKnown('species', options.species, sandbox.species);
  const moments = await Moments.of(sandbox, options.ahead, slice, (tick, goal) => onProgress?.('sampling', tick, goal));
  const then = await moments.at(at);
  const species = options.species ?? likelySpecies(then, entries);
  requireKnown('species', species, then.species);
  const [world, usual] = [then.checkpoint(), usualTerms(then, species)];
  const { count = usual.count, energy = usual.energy } = options;
  // The second is taken first, as the copy most often stands at its tick already.
  const samples = [
    await sampleFor(entries[1], species, moments),
    await sampleFor(entries[0], species, moments),
  ].reverse();
  const sides = samples.map((sample) => placementsFor(world.blueprint, species, sample));
  const terms = { world, species, sides, count, energy, ticks };
  const seeds: ArenaSeed[] = [];
  for (let i = 0; i < seedCount; i++) {
    const onTicks = (done: number): void => onProgress?.('competing', 2 * ticks * i + done, 2 * ticks * seedCount);
    seeds.push(await playSeed(terms, replicateSeed(seed, i + 1), slice, onTicks));
  }
  const [first, second] = samples.map((one) => ({
    label: one.label,
    size: one === FRESH ? null : one.creatures.length,
  }));
  return {
    species,
    at,
    ticks,
    count,
    energy,
    sides: { first, second },
    intake: compareScore(seeds, 'intake'),
    offspring: compareScore(seeds, 'offspring'),
    survivors: compareScore(seeds, 'survivors'),
    seeds,
  };
}
