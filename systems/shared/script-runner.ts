import type { Proposal } from '../../components/seams/proposal.ts';
import type { World } from '../../engine/ecs/world.ts';
import type { Perceiver } from './perception.ts';

/** Where whoever runs a world plugs in the means of running its scripts. */
export class ScriptRunnerSlot {
  runner: { propose(world: World, self: Perceiver): Proposal } | undefined;
}
