import { Produces } from '../../../components/seams/breeding.ts';
import { isMobile } from '../../../components/seams/steering.ts';
import { grouped } from '../../../engine/base/limits.ts';
import type { Species } from '../../../engine/ecs/species.ts';
import type { Observer, World } from '../../../engine/ecs/world.ts';

/** Whether more are still to come from outside: from a source, or from a living species that produces them. */
function isRenewed({ plan, species: all, tick }: World, { name, makeup: { prefix, byRules } }: Species): boolean {
  const sown = plan.sources.some(
    ({ species, every, from, until = Number.POSITIVE_INFINITY, count }) =>
      species === name && count > 0 && (from > tick || (Boolean(every) && until > tick)),
  );
  const makes = ({ makeup, count }: Species): boolean =>
    count > 0 && makeup.all(Produces).some((made) => (made === 'any' ? makeup.prefix === prefix : made.includes(name)));
  return sown || byRules.made === true || all.some(makes);
}

function isActive({ makeup }: Species): boolean {
  return isMobile(makeup) || makeup.byRules.ruled === true;
}

/** Notices when the last of a species that moves, or follows rules, has died. */
export class Extinctions implements Observer {
  private readonly emptied = new Set<Species>();
  private world: World | undefined;

  /** Some species has lost its last member since `take`. */
  get suspected(): boolean {
    return this.emptied.size > 0;
  }

  died(world: World, entity: number): void {
    const species = world.speciesOf(entity);
    if (species.count > 1 || !isActive(species)) return;
    this.emptied.add(species);
    this.world = world;
  }

  /** To be called between ticks. `over` says that nothing is left alive, and nothing is to come. */
  take(): { messages: string[]; over: boolean } {
    const { world } = this;
    const isLost = (species: Species): boolean => species.count === 0 && !isRenewed(world as World, species);
    const lost = [...this.emptied].filter(isLost);
    this.emptied.clear();
    this.world = undefined;
    if (!world || lost.length === 0) return { messages: [], over: false };
    return {
      messages: lost.map(({ name }) => `The species ${name} died out at tick ${grouped(world.tick)}.`),
      over: world.species.filter(isActive).every(isLost) && !world.plan.rules?.some(({ kinds }) => !kinds),
    };
  }
}
