/** `--newick`: the family tree of the living and the latest dead. */
import { isMobile } from '../../../../components/seams/steering.ts';
import type { Makeup } from '../../../../engine/define/makeup.ts';
import { everyoneAlive, type LifeEvent } from '../../../sandbox/lineage/lives.ts';
import { readNewick, writeNewick } from '../../../sandbox/lineage/newick.ts';
import { MOST_DEAD, Phylogeny, type Tip } from '../../../sandbox/lineage/phylogeny.ts';
import type { Sandbox } from '../../../sandbox/sandbox.ts';
import { readStart } from '../files.ts';
import type { RecordFile } from './record-file.ts';

/** More than a tree of as many creatures as a world can hold. */
const MOST_BYTES = 1 << 28;

/** Food and walls would only crowd the tree. */
function isOfInterest(makeup: Makeup): boolean {
  return isMobile(makeup) || makeup.byRules.ruled === true || makeup.vars.some(({ isGene }) => isGene);
}

export class TreeFile implements RecordFile {
  readonly path: string;
  readonly isContinued: boolean;
  readonly holdsAllOfOldFile: boolean;
  private readonly sandbox: Sandbox;
  private readonly chosen: readonly string[] | undefined;
  private readonly phylogeny = new Phylogeny();
  private readonly living = new Set<number>();
  /** By uid, oldest first, for as long as the phylogeny keeps their tips. */
  private readonly namesOfTheDead = new Map<number, string>();

  /** `first` is what `LifeEvents.begin` gave. */
  constructor(
    path: string,
    sandbox: Sandbox,
    first: readonly LifeEvent[],
    goesOn: boolean,
    chosen?: readonly string[],
  ) {
    this.path = path;
    this.sandbox = sandbox;
    const { species } = sandbox.world.plan;
    this.chosen = chosen ?? (species.some(isOfInterest) ? undefined : species.map(({ name }) => name));
    this.isContinued = this.holdsAllOfOldFile = goesOn && this.takeUpOldFile(first);
    if (!this.isContinued) this.update(first);
  }

  update(events: readonly LifeEvent[]): void {
    for (const event of events) {
      const { uid, tick } = event;
      if (event.is === 'death') this.end(uid, tick, event.name ?? event.species, event.divided);
      else if (event.is === 'birth' && this.includes(event.species)) this.begin(uid, event.parents[0] ?? 0, tick);
      else if (event.is === 'change' && !this.includes(event.to)) this.end(uid, tick, event.from, false);
      else if (event.is === 'change' && !this.living.has(uid)) this.begin(uid, 0, tick);
    }
  }

  content(): Iterable<string> {
    const { world } = this.sandbox;
    const names = new Map<number, string>();
    for (const entity of everyoneAlive(world))
      names.set(world.identity.uid[entity], String(world.identity.name.get(entity) ?? world.speciesOf(entity).name));
    const nameOf = ({ uid, died }: Tip): string => (died === undefined ? names : this.namesOfTheDead).get(uid) ?? '';
    return [writeNewick(this.phylogeny, world.tick, nameOf)];
  }

  close(): void {
    // It holds no file open.
  }

  private includes(species: string): boolean {
    return this.chosen?.includes(species) ?? isOfInterest(this.sandbox.world.speciesNamed(species).makeup);
  }

  private begin(uid: number, parent: number, tick: number): void {
    this.living.add(uid);
    this.phylogeny.born(uid, parent, tick);
  }

  private end(uid: number, tick: number, name: string, divided: boolean): void {
    if (!this.living.delete(uid)) return;
    this.phylogeny.died(uid, tick, divided);
    if (divided) return;
    const names = this.namesOfTheDead;
    names.delete(uid);
    if (names.set(uid, name).size > MOST_DEAD) names.delete(names.keys().next().value as number);
  }

  /** The file is this run's if every living creature has a tip at this tick, and no tip is later. */
  private takeUpOldFile(first: readonly LifeEvent[]): boolean {
    const { tick, world } = this.sandbox;
    const lines = readNewick(readStart(this.path, MOST_BYTES));
    const alive = new Set(first.flatMap((one) => (one.is === 'birth' && this.includes(one.species) ? one.uid : [])));
    const dead = lines.filter(({ uid, to }) => to < tick || !alive.has(uid));
    const fits = lines.every(({ uid, to }) => uid < world.nextUid && to <= tick);
    if (!fits || lines.length === 0 || lines.length - dead.length !== alive.size || dead.length > MOST_DEAD)
      return false;
    for (const { uid, forksFrom, from } of lines) this.begin(uid, forksFrom, from);
    for (const { uid, to, name } of dead.sort((a, b) => a.to - b.to)) this.end(uid, to, name, false);
    return true;
  }
}
