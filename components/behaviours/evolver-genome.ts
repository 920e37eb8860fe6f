/** The genome that an evolver keeps in its memory. */

import { clamp } from '../../engine/math/exact.ts';
import type { Random } from '../../engine/math/random.ts';
import type { Rgb } from '../seams/proposal.ts';

const COLOURS = ['color', 'eyeColor', 'coreColor'] as const;
const URGES = [
  'selfFlockUrge',
  'otherFlockUrge',
  'selfClusterUrge',
  'otherClusterUrge',
  'ventUrge',
  'zapperUrge',
  'randomUrge',
] as const;
const CHANCES = ['spawnProbability', 'shootSelfProbability', 'shootOtherProbability'] as const;

export type EvolverGenome = Record<(typeof COLOURS)[number], Rgb> &
  Record<(typeof URGES)[number] | (typeof CHANCES)[number] | 'colorDifference', number>;

export function freshGenome(random: Random, shoots: boolean): EvolverGenome {
  return Object.fromEntries([
    ...COLOURS.map((gene) => [gene, [0, 1, 2].map(() => random.whole(0, 255))]),
    ['colorDifference', random.whole(0, 255)],
    ...URGES.map((gene) => [gene, random.between(-1, 1)]),
    ...CHANCES.slice(0, shoots ? 3 : 1).map((gene) => [gene, random.fraction()]),
  ]);
}

/** Every gene changes. */
export function mutated(genome: EvolverGenome, random: Random): EvolverGenome {
  return Object.fromEntries([
    ...COLOURS.map((gene) => [gene, genome[gene].map((channel) => (channel + random.whole(-16, 16)) & 255)]),
    ['colorDifference', clamp(genome.colorDifference + random.whole(-8, 8), 0, 255)],
    ...URGES.map((gene) => [gene, clamp(genome[gene] + random.between(-0.05, 0.05), -1, 1)]),
    ...CHANCES.filter((gene) => gene in genome).map((gene) => [
      gene,
      clamp(genome[gene] + random.between(-0.025, 0.025), 0, 1),
    ]),
  ]);
}
