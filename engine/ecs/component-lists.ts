import { $internal, type World as EcsWorld, type InternalWorld } from 'bitecs';

type List = Set<object>;

/**
 * bitECS keeps a Map with a Set of each entity's components, which takes more memory than all its columns. Until a world
 * is shown, the members of a species only ever gain and lose components together. So this stands in for that Map, with the
 * three methods that bitECS 0.4 calls as entities and components come and go, and one Set does for a whole species.
 */
export class SharedComponentLists {
  private readonly world: EcsWorld;
  private readonly lists: (List | undefined)[] = [undefined];

  constructor(world: EcsWorld) {
    this.world = world;
    this.handOver(this as unknown as Map<number, List>);
  }

  get(entity: number): List | undefined {
    return this.lists[entity];
  }

  set(entity: number, list: List): void {
    this.lists[entity] = list;
  }

  delete(entity: number): void {
    this.lists[entity] = undefined;
  }

  /** Gives bitECS its own Map back, with a Set for each entity. */
  separate(): void {
    const map = new Map<number, List>();
    for (const [entity, list] of this.lists.splice(0).entries()) if (list) map.set(entity, new Set(list));
    this.handOver(map);
  }

  private handOver(lists: Map<number, List>): void {
    (this.world as InternalWorld)[$internal].entityComponents = lists;
  }
}
