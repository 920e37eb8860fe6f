import { Corpse } from '../../components/body/corpse.ts';
import { Solid } from '../../components/body/solid.ts';
import { packColour } from '../../engine/base/colour.ts';
import { NOBODY } from '../../engine/define/core.ts';
import { kill, leaveCorpse } from '../../engine/ecs/births-and-deaths.ts';
import { Inflow, supply } from '../../engine/ecs/ledger.ts';
import { paramsFor } from '../../engine/ecs/own-params.ts';
import { hasTrait } from '../../engine/ecs/queries.ts';
import type { World } from '../../engine/ecs/world.ts';

/** A living creature is removed, or left as a corpse if it has that trait. */
export function die(world: World, entity: number, cause: string): void {
  if (!hasTrait(world, entity, Corpse)) {
    kill(world, entity, NOBODY, cause);
    return;
  }
  leaveCorpse(world, entity, cause);
  supply(world, entity, paramsFor(world, entity, Corpse).flesh, Inflow.carrion);
  world.columns(Solid).solid[entity] = 0;
  world.body.colour[entity] = packColour([100, 100, 100]);
}
