/** From a drawn region to commented YAML. */

import { InputError } from '../../../../engine/base/errors.ts';
import { grouped } from '../../../../engine/base/limits.ts';
import type { Blueprint } from '../../../scenario/compile.ts';
import { type Additions, commentLines, inLine } from '../../../scenario/formats/append.ts';
import { freeName } from '../../../scenario/names.ts';
import { requireNewName } from './new-name.ts';
import type { DrawnRegion } from './types.ts';

const MOST_SOWN = 10_000;

function sourceLines(
  { plan }: Blueprint,
  region: string,
  { species, rate }: NonNullable<DrawnRegion['source']>,
): string[] {
  if (!(rate > 0 && rate <= MOST_SOWN))
    throw new InputError(`A source sows more than 0 in a tick, and at most ${grouped(MOST_SOWN)}.`);
  const id = freeName(
    `${[...region].slice(0, 50).join('')}Food`,
    plan.sources.map((source) => source.id),
  );
  const count = Math.ceil(rate);
  const chance = count > rate && { chance: Number((rate / count).toPrecision(4)) };
  return [
    ...commentLines(`A food source: it sows ${rate} ${species} a tick in ${region}.`),
    `- ${inLine({ id, species, every: 1, count, ...chance, in: region })}`,
  ];
}

export function regionLines(blueprint: Blueprint, { name, shape, colour, source }: DrawnRegion): Additions {
  requireNewName('region', name, blueprint.regions);
  return {
    regions: [
      ...commentLines(`Write "in: ${name}" to place things here.`),
      `${inLine(name)}: ${inLine({ ...shape, colour })}`,
    ],
    populate: source ? sourceLines(blueprint, name, source) : [],
  };
}
