/** The creatures that stand for each side, as their heredity alone. */

import { InputError } from '../../../engine/base/errors.ts';
import type { JsonRecord } from '../../../engine/base/json.ts';
import { grouped } from '../../../engine/base/limits.ts';
import { Random } from '../../../engine/math/random.ts';
import { heredityIn, keptPlacement, placementOf } from '../../sandbox/commands/creature-export.ts';
import type { Agent } from '../../sandbox/queries/agents.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { ARENA_LIMITS } from './limits.ts';

/** One side: the species' living at a tick of the run, `fresh` ones with random genes as founders have, a kept creature,
 * or any creatures as `agents()` gives them. */
export type ArenaEntry = number | 'fresh' | Scenario | readonly Agent[];

export interface Sample {
  readonly label: string;
  /** As fields of a placement. Whatever one leaves out is drawn as for a founder. */
  readonly creatures: readonly JsonRecord[];
}

export const FRESH: Sample = { label: 'fresh', creatures: [{}] };

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  return items
    .map((item) => ({ item, lot: random.fraction() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ item }) => item);
}

/** Colours are inherited too, but a species that has nothing else does not evolve. */
const hasGenes = ({ genome, genes, memory }: JsonRecord): boolean => (genome ?? genes ?? memory) !== undefined;

const heredityOf = (agent: Agent): JsonRecord => heredityIn(placementOf(agent));

/** The species that have a living member with genes of any kind. */
export function evolvingSpecies(sandbox: Sandbox): string[] {
  return sandbox.species
    .map(({ name }) => name)
    .filter((name) => {
      const [oldest] = sandbox.uids(name);
      const agent = oldest === undefined ? undefined : sandbox.inspect(oldest)?.agent;
      return agent !== undefined && hasGenes(heredityOf(agent));
    });
}

function sampleOf(label: string, creatures: readonly JsonRecord[]): Sample {
  if (!creatures.some(hasGenes)) throw new InputError(`${label}: there are no genes to compare`);
  return { label, creatures };
}

export function sampleOfAgents(agents: readonly Agent[], label = `${grouped(agents.length)} given`): Sample {
  if (agents.length === 0) throw new InputError('a side needs at least one creature');
  return sampleOf(label, shuffled(agents, new Random(1, 'sample')).slice(0, ARENA_LIMITS.sample).map(heredityOf));
}

export function sampleOfLiving(sandbox: Sandbox, species: string): Sample {
  const label = `tick ${grouped(sandbox.tick)}`;
  // A species that was added during the run is unknown before then.
  const living = new Set(sandbox.species.some(({ name }) => name === species) ? sandbox.uids(species) : []);
  if (living.size === 0)
    throw new InputError(`no ${species} is alive at ${label}. Take another tick, or "fresh" for new founders`);
  const agents = sandbox.agents(species).filter(({ uid }) => living.has(uid));
  return sampleOfAgents(agents, `${species} at ${label}`);
}

/** The name that a kept creature's species has in its own file. */
export function keptSpecies(kept: Scenario): string {
  const { species } = keptPlacement(kept);
  const isAlone = (kept.document.populate as readonly unknown[]).length === 1 && !kept.run;
  if (typeof species !== 'string' || !isAlone) throw new InputError('this scenario holds no kept creature');
  return species;
}

export function sampleOfKept(kept: Scenario): Sample {
  const { name } = kept.document;
  return sampleOf(typeof name === 'string' ? name : `a kept ${keptSpecies(kept)}`, [heredityIn(keptPlacement(kept))]);
}
