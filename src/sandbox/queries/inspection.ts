/** Finding one creature, and all that there is to see of it. */

import { RuleMind } from '../../../components/authored/rules.ts';
import { geneActivity } from '../../../components/genetics/gene-pictures.ts';
import { EvolvedProgram } from '../../../components/minds/evolved-program.ts';
import { Genes, genesOf } from '../../../components/seams/genes.ts';
import { isMobile, Motion } from '../../../components/seams/steering.ts';
import { Footing, NOBODY } from '../../../engine/define/core.ts';
import { isAlive } from '../../../engine/ecs/births-and-deaths.ts';
import { hasTrait } from '../../../engine/ecs/queries.ts';
import type { World } from '../../../engine/ecs/world.ts';
import { length } from '../../../engine/math/exact.ts';
import { NamedValues } from '../../../engine/state/named-values.ts';
import type { DrawnPicture } from '../render/pictures.ts';
import { drawPicture } from '../render/pictures.ts';
import type { Agent } from './agents.ts';

export interface GenePicture {
  readonly name: string;
  readonly genes: readonly number[];
  /** The weight of each eighth turn, clockwise from straight on. */
  readonly rose?: readonly number[];
  /** How many genes make a row, if they are a table, and what each row is being fed. */
  readonly rowLength?: number;
  readonly activity?: readonly number[];
}

export interface Inspection {
  readonly agent: Agent;
  readonly alive: boolean;
  readonly mobile: boolean;
  /** The keyboard has it. */
  readonly driven: boolean;
  readonly genes: readonly GenePicture[];
  /** If its mind is an evolved program: that, as YAML for a scenario. */
  readonly program?: string;
  /** What its traits draw of it. */
  readonly pictures: readonly DrawnPicture[];
  /** Those of its traits that can be switched off for it alone. */
  readonly traits: readonly { readonly name: string; readonly about: string; readonly on: boolean }[];
}

/** It searches nothing, so it is safe in the middle of a tick. */
export function inspect(world: World, entity: number): Inspection {
  const species = world.speciesOf(entity);
  const { makeup } = species;
  const agent = new NamedValues(world, species).fields(entity) as Agent;
  const activity = geneActivity(world, entity, species);
  const genes = makeup.all(Genes).map((block): GenePicture => {
    const { name, rowLength } = block;
    const values = genesOf(world, entity, block);
    return { name, genes: [...values], rose: block.rose?.(values), rowLength, activity: activity[name] };
  });
  const alive = isAlive(world, entity);
  const pictures = species.components
    .flatMap((component) => component.pictures?.(world, entity, species) ?? [])
    .map((picture) => drawPicture(picture, world.shapes));
  const traits = makeup.traits
    .filter((trait) => !trait.cosmetic && !trait.birthOnly && trait !== RuleMind)
    .map((trait) => ({ name: trait.name, about: trait.about, on: hasTrait(world, entity, trait) }));
  const mobile = alive && hasTrait(world, entity, Motion);
  const program = makeup.has(EvolvedProgram) ? { program: String(agent.program) } : {};
  return { agent, alive, mobile, driven: world.helm?.uid === agent.uid, genes, ...program, pictures, traits };
}

/** Whether one list of numbers comes after another, going by the first place in which they differ. */
function outranks(rank: readonly number[], other: readonly number[]): boolean {
  const place = rank.findIndex((value, i) => value !== other[i]);
  return rank[place] > other[place];
}

/**
 * What a click means. What moves goes before what does not. Of walkers it is the strongest on the nearest tile, and of
 * others the youngest that the click is on or, failing that, within `slack` of.
 */
export function pick(world: World, x: number, y: number, slack: number): number {
  const { space, body, identity } = world;
  let [best, bestRank] = [NOBODY, [-1]];
  for (const species of world.species) {
    const [mobile, onTiles] = [isMobile(species.makeup), species.makeup.has(Footing)];
    for (const entity of species.roster()) {
      const gap = length(space.offsetX(x, body.x[entity]), space.offsetY(y, body.y[entity])) - body.radius[entity];
      const hit = onTiles ? space.tileAt(body.x[entity], body.y[entity]) === space.tileAt(x, y) : gap <= 0;
      if (!hit && gap > slack) continue;
      const rank = [
        +(mobile && isAlive(world, entity)),
        +hit,
        onTiles && !hit ? -gap : 0,
        onTiles ? body.energy[entity] : 0,
        identity.uid[entity],
      ];
      if (outranks(rank, bestRank)) [best, bestRank] = [entity, rank];
    }
  }
  return best;
}
