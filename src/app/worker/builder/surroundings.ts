/** What a world offers a new species, and the values with which each card works in it. */

import { Food } from '../../../../components/seams/diet.ts';
import { Motion } from '../../../../components/seams/steering.ts';
import { formatColour, PALETTE } from '../../../../engine/base/colour.ts';
import type { JsonRecord } from '../../../../engine/base/json.ts';
import { Reserve } from '../../../../engine/define/core.ts';
import type { Makeup } from '../../../../engine/define/makeup.ts';
import type { Trait } from '../../../../engine/define/trait.ts';
import type { Sandbox } from '../../../sandbox/sandbox.ts';
import type { Blueprint } from '../../../scenario/compile.ts';
import { OWN_KIND } from '../protocol.ts';
import type { Surroundings, TraitValues } from './types.ts';

const COLOURS = ['pink', 'yellow', 'cyan', 'purple', 'red', 'white', 'amber', 'teal'];
/** The defaults of the other traits were chosen for tiles of 10 units. */
const FOR_UNIT_TILES = ['flocking', 'fly'];

/** A trait's lengths, for tiles of this size. */
function scaledDefaults({ name, params }: Trait, tileSize: number): JsonRecord {
  const scale = tileSize / (FOR_UNIT_TILES.includes(name) ? 1 : 10);
  const lengths = Object.entries(params).flatMap(([key, { default: value, length, max = Number.POSITIVE_INFINITY }]) =>
    length && scale !== 1 && value && typeof value === 'number'
      ? [[key, Math.min(max, Number((value * scale ** length).toPrecision(2)))]]
      : [],
  );
  return Object.fromEntries(lengths);
}

function suggestions({ plan, scenario }: Blueprint, sandbox: Sandbox): TraitValues {
  const { tileSize } = plan.space;
  const those = (fits: (makeup: Makeup) => boolean): string[] => plan.species.filter(fits).map(({ name }) => name);
  // Whatever breeds on endless food would fill the world.
  const foods = those((one) => one.has(Food) && !one.one(Reserve)?.endless);
  const creatures = those((one) => one.has(Motion) && one.has(Reserve));
  const used = sandbox.legend().map(({ colour }) => colour);
  const scent = sandbox.scents[0] ?? 'trail';
  const particular: TraitValues = {
    energy: { start: 100, upkeep: 0.5 },
    edible: { energy: 40 },
    size: { radius: tileSize },
    walk: { cost: 0.5 },
    fly: { speed: tileSize / 2 },
    wander: { turn: 0.8 },
    feelers: { creatures },
    spotting: { kinds: [...new Set([...foods, ...creatures].map((name) => name.replace(/.*\//, '')))].slice(0, 2) },
    forager: { homeScent: 'toHome', foodScent: 'toFood' },
    tracking: { scent },
    marking: { scent },
    graze: { eats: foods },
    bite: { prey: creatures.length > 0 ? creatures : [OWN_KIND], victims: 'anyone' },
    budding: { at: 200 },
    mating: { bar: 1.2 },
    seeding: { chance: 0.02 },
    look: { colour: COLOURS.find((name) => !used.includes(formatColour(PALETTE[name]))) ?? COLOURS[0] },
  };
  return Object.fromEntries(
    scenario.registry.traits.map((trait) => [
      trait.name,
      { ...scaledDefaults(trait, tileSize), ...particular[trait.name] },
    ]),
  );
}

export function surroundingsOf(blueprint: Blueprint, sandbox: Sandbox): Surroundings {
  const names = (things: readonly { name: string }[]): string[] => things.map(({ name }) => name);
  return {
    species: names(blueprint.plan.species),
    scents: names(blueprint.plan.scents),
    regions: names(blueprint.regions),
    suggested: suggestions(blueprint, sandbox),
  };
}
