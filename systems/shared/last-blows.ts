import type { World } from '../../engine/ecs/world.ts';

/** What has taken the last of a creature's energy in this tick. If it then dies for lack of any, that is the cause. */
export class LastBlows {
  private tick = 0;
  private readonly byUid = new Map<number, string>();

  /** To be called after a blow, with the energy that the victim had before it. */
  note(world: World, victim: number, before: number, cause: string): void {
    if (before <= 0 || world.body.energy[victim] > 0) return;
    if (this.tick !== world.tick) this.byUid.clear();
    this.tick = world.tick;
    this.byUid.set(world.identity.uid[victim], cause);
  }

  causeFor(world: World, entity: number): string | undefined {
    return this.tick === world.tick ? this.byUid.get(world.identity.uid[entity]) : undefined;
  }
}
