/** A trait's parameters as one creature has them, which differ from its species' where they are formulas. */

import { isStored } from '../define/makeup.ts';
import type { Params, ValuesOf } from '../define/params.ts';
import type { Seam } from '../define/seam.ts';
import type { Trait } from '../define/trait.ts';
import { formulaComponent } from '../define/variable.ts';
import type { Species } from './species.ts';
import type { World } from './world.ts';

interface Source {
  readonly key: string;
  readonly isFlag: boolean;
  readonly store: { readonly value: Float64Array };
}

/** One species' parameters for one trait. It is good until the world is next tuned. */
export class OwnParams<P extends Params = Params> {
  /** Some of them are formulas. */
  readonly varies: boolean;
  /** What `of` fills in and gives. */
  readonly values: ValuesOf<P>;
  private readonly sources: readonly Source[];

  /** Without a trait there are none. */
  constructor(world: World, { makeup }: Species, trait: Trait<P> | undefined) {
    this.sources = makeup.formulas
      .filter((formula) => formula.trait === trait && isStored(formula))
      .map(({ trait: { name, params }, key }) => ({
        key,
        isFlag: params[key].kind === 'flag',
        store: world.columns(formulaComponent(name, key)),
      }));
    this.varies = this.sources.length > 0;
    const shared = (trait ? makeup.params(trait) : {}) as ValuesOf<P>;
    this.values = this.varies ? { ...shared } : shared;
  }

  /** They hold until the next call. */
  of(entity: number): ValuesOf<P> {
    if (this.varies) this.fill(entity);
    return this.values;
  }

  /** @internal One parameter of some creatures, as a kernel takes it: a value for each, or one for them all. */
  list(entities: readonly number[], key: keyof P & string): number[] {
    const column = this.column(key);
    return column ? entities.map((entity) => column[entity]) : [Number(this.values[key] ?? 0)];
  }

  /** @internal By entity, the values of a parameter that is a formula. A birth may replace the array. */
  column(key: keyof P & string): Float64Array | undefined {
    return this.sources.find((one) => one.key === key)?.store.value;
  }

  private fill(entity: number): void {
    const values = this.values as Record<string, unknown>;
    for (let i = 0; i < this.sources.length; i++) {
      const { key, isFlag, store } = this.sources[i];
      values[key] = isFlag ? store.value[entity] !== 0 : store.value[entity];
    }
  }
}

/** One creature's parameters for a trait that it is known to have. A loop is quicker with an `OwnParams`. */
export function paramsFor<P extends Params>(world: World, entity: number, trait: Trait<P>): ValuesOf<P> {
  const species = world.speciesOf(entity);
  return species.makeup.formulas.length === 0
    ? species.makeup.params(trait)
    : new OwnParams(world, species, trait).of(entity);
}

/** What each member of a species is offered at a seam that one of its traits is known to fill. */
export class OwnOffer<T> {
  private readonly shared: T;
  private readonly offerTo: ((entity: number) => T) | undefined = undefined;

  constructor(world: World, species: Species, seam: Seam<T>) {
    const { makeup } = species;
    this.shared = makeup.one(seam) as T;
    if (makeup.formulas.length === 0 || !makeup.has(seam)) return;
    const [trait] = makeup.fillers(seam);
    if (!makeup.offersByFormula(trait)) return;
    const params = new OwnParams(world, species, trait);
    this.offerTo = (entity) =>
      trait.offers?.(params.of(entity), makeup).find((offer) => offer.seam === seam)?.value as T;
  }

  of(entity: number): T {
    return this.offerTo === undefined ? this.shared : this.offerTo(entity);
  }

  /** @internal As `OwnParams.list`. */
  list(entities: readonly number[], key: keyof T): number[] {
    return (this.offerTo ? entities.map((entity) => this.of(entity)[key]) : [this.shared[key]]) as number[];
  }
}

/** Does some work for members that are alike in their parameters: for all at once, or if they have formulas one by one,
 * while their species' makeup is that one's own. */
export function forAlike(species: Species, members: readonly number[], work: (alike: readonly number[]) => void): void {
  const { own, makeup } = species;
  if (!own || makeup.formulas.length === 0) work(members);
  else for (const entity of members) own.as(entity, () => work([entity]));
}
