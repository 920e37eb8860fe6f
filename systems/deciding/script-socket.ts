import type { Proposal } from '../../components/proposal.ts';
import type { World } from '../../engine/world.ts';
import type { Perceiver } from '../sensing/perception.ts';

/** Where whoever runs a world plugs in the means of running its scripts. */
export class ScriptSocket {
  runner: { propose(world: World, self: Perceiver): Proposal } | undefined;
}
