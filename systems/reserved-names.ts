/** The stock names that a plugin cannot have. These lists never grow: a plugin may already have any other name, so
 * every other stock trait or system gives way to one that does. */

import type { Registry } from '../engine/define/registry.ts';

const RESERVED = {
  traits: `energy edible regrow rooted size landmark solid belongings corpse feelers antennae vision wander turnGenes
    genePool brain forager flocking tracking walk swim thrust fly graze bite marking gun budding mating division
    brood spawning mutation inheritedColour colours look script fixed coast startStop zigzag swarm dart navigate
    evolve shoot multiply donate unlock barter survey feed zap nursery chest gate`,
  systems: `castFeelers sniff wander pickWeightedTurn pickPooledTurn think forage flock propose track drive trade grant
    accelerate faceTarget steer swivel slide walk swim fly starveBeforeEating graze bite arrive bud mate divide
    raise launch mutate mark spreadScent regrow sow payUpkeep adopt decay starve grow`,
};

export function withReservedNames(stock: Registry): Registry {
  const others = (kind: keyof typeof RESERVED): string[] => {
    const reserved = RESERVED[kind].split(/\s+/);
    return stock[kind].map(({ name }) => name).filter((name) => !reserved.includes(name));
  };
  return { ...stock, replaceable: { traits: others('traits'), systems: others('systems') } };
}
