import { compareText } from '../base/json.ts';
import type { Program } from '../language/program.ts';
import type { Conventions } from './conventions.ts';
import type { Params, ValuesOf } from './params.ts';
import type { Seam } from './seam.ts';
import { type Component, isTrait, type Trait } from './trait.ts';
import { copyComponent, formulaComponent, type Variable, variableComponent } from './variable.ts';

/** The conventions that a species follows as a whole. */
export const SPECIES_CONVENTIONS = ['barriersHold', 'fairTies', 'fairHeredity'] as const;

/** A parameter that is worked out for each creature. */
export interface Formula {
  readonly trait: Trait;
  readonly key: string;
  readonly program: Program;
  /** From its include's lengths to the whole world's. */
  readonly factor: number;
}

/** Whether a formula's result is kept for each creature. */
export function isStored({ trait, key }: Formula): boolean {
  return !trait.cosmetic && trait.params[key].other === undefined;
}

/** What rules do to the members of a species, wherever those are written. */
export interface RuleEffects {
  /** Some rule runs for them. */
  readonly ruled?: boolean;
  readonly moved?: boolean;
  readonly bred?: boolean;
  /** Rules have them propose children or shots. */
  readonly proposed?: boolean;
  /** Rules spawn them, or have others become them. */
  readonly made?: boolean;
}

export interface MakeupSpec extends Partial<Pick<Conventions, (typeof SPECIES_CONVENTIONS)[number]>> {
  readonly name: string;
  readonly tags: readonly string[];
  /** It acts, ages and pays on every nth tick. */
  readonly pace: number;
  /** Common energy units for one of its own. */
  readonly worth: number;
  readonly traits: ReadonlyMap<Trait, ValuesOf<Params>>;
  /** @internal */
  readonly vars?: readonly Variable[];
  /** @internal */
  readonly formulas?: readonly Formula[];
  /** @internal */
  readonly byRules?: RuleEffects;
}

/** What a species is made of: its traits with their checked values. Tuning replaces a makeup and never changes one. */
export class Makeup {
  readonly name: string;
  /** The two parts of a name such as west/animal. The prefix keeps its slash. */
  readonly prefix: string;
  readonly localName: string;
  readonly tags: readonly string[];
  readonly pace: number;
  readonly worth: number;
  readonly barriersHold: boolean;
  readonly fairTies: boolean;
  readonly fairHeredity: boolean;
  /** In name order, so that nothing depends on the order in the file. */
  readonly traits: readonly Trait[];
  /** The traits and the components that they use, each after all that it depends on. */
  readonly components: readonly Component[];
  /** @internal Its variables and its genes, in name order. */
  readonly vars: readonly Variable[];
  /** @internal In `params`, each of these has its parameter's default. */
  readonly formulas: readonly Formula[];
  /** @internal */
  readonly byRules: RuleEffects;
  /** @internal The components without those of variables and formulas. */
  readonly stockComponents: readonly Component[];
  private readonly values: MakeupSpec['traits'];
  private readonly present: ReadonlySet<Trait | Seam>;
  private readonly filled = new Map<Seam, readonly unknown[]>();
  private readonly byFormula = new Map<Trait, boolean>();
  /** The seams whose offers were made from the values of a trait that has formulas, and a count of such uses. */
  private readonly ownSeams = new Set<Seam>();
  private ownReads = 0;

  constructor(spec: MakeupSpec) {
    const { name, tags, pace, worth, traits, vars = [], formulas = [], byRules = {} } = spec;
    const { barriersHold = false, fairTies = false, fairHeredity = false } = spec;
    this.name = name;
    this.prefix = name.slice(0, name.lastIndexOf('/') + 1);
    this.localName = name.slice(this.prefix.length);
    this.tags = tags;
    this.pace = pace;
    this.worth = worth;
    this.barriersHold = barriersHold;
    this.fairTies = fairTies;
    this.fairHeredity = fairHeredity;
    this.values = traits;
    this.traits = [...traits.keys()].sort((a, b) => compareText(a.name, b.name));
    this.present = new Set(this.traits.flatMap((trait) => [trait, ...(trait.fills ?? [])]));
    this.vars = vars;
    this.formulas = formulas;
    this.byRules = byRules;
    this.stockComponents = this.componentsOf(this.traits);
    this.components = [
      ...this.stockComponents,
      ...vars.map((variable) => variableComponent(variable.name)),
      ...vars.flatMap((gene) => (gene.diploid ? [1, 2].map((nth) => copyComponent(gene.name, nth)) : [])),
      ...formulas.filter(isStored).map(({ trait, key }) => formulaComponent(trait.name, key)),
    ];
  }

  /** @internal A copy with some changes. Its `traits` are added to those that it has. */
  with(changes: Partial<MakeupSpec>): Makeup {
    return new Makeup({ ...this, ...changes, traits: new Map([...this.values, ...(changes.traits ?? [])]) });
  }

  /** @internal Whether what a trait offers depends on any of its formulas. */
  offersByFormula(trait: Trait): boolean {
    if (!this.byFormula.has(trait)) {
      const read = new Set<string | symbol>();
      const get = (values: ValuesOf<Params>, key: string): unknown => read.add(key) && values[key];
      trait.offers?.(new Proxy(this.params(trait), { get }), this);
      this.byFormula.set(
        trait,
        this.formulas.some((formula) => formula.trait === trait && read.has(formula.key)),
      );
    }
    return this.byFormula.get(trait) as boolean;
  }

  /** @internal For the one makeup whose values change: that through which a creature's own are seen. */
  forgetOffers(): void {
    for (const seam of this.ownSeams) this.filled.delete(seam);
  }

  /** @internal The components in the registry's order, in which stock ones come before added ones. */
  get componentsAsRegistered(): readonly Component[] {
    return this.componentsOf([...this.values.keys()]);
  }

  /** Whether a word is its own name or one of its tags. */
  is(word: string): boolean {
    return word === this.localName || this.tags.includes(word);
  }

  has(need: Trait | Seam): boolean {
    return this.present.has(need);
  }

  /** The values of a trait that the species is known to have. */
  params<P extends Params>(trait: Trait<P>): ValuesOf<P> {
    const values = this.values.get(trait);
    if (!values) throw new Error(`${this.name} has no ${trait.name} trait`);
    if (this.formulas.length > 0 && this.formulas.some((formula) => formula.trait === trait)) this.ownReads++;
    return values as ValuesOf<P>;
  }

  fillers(seam: Seam): Trait[] {
    return this.traits.filter((trait) => trait.fills?.includes(seam));
  }

  /** @internal The traits of which an entity must carry one to meet a need. */
  providers(need: Trait | Seam): Trait[] {
    return isTrait(need) ? this.traits.filter((trait) => trait === need) : this.fillers(need);
  }

  /** What the traits offer at a seam, in their order. */
  all<T>(seam: Seam<T>): readonly T[] {
    if (this.ownSeams.size > 0 && this.ownSeams.has(seam)) this.ownReads++;
    return (this.filled.get(seam) ?? this.gather(seam)) as readonly T[];
  }

  /** What one of its traits offers at a seam. */
  offeredBy<T>(trait: Trait, seam: Seam<T>): T[] {
    const offers = trait.offers?.(this.params(trait), this) ?? [];
    return offers.filter((offer) => offer.seam === seam).map(({ value }) => value as T);
  }

  one<T>(seam: Seam<T>): T | undefined {
    return this.all(seam)[0];
  }

  private gather(seam: Seam): readonly unknown[] {
    const { ownReads } = this;
    const values = this.fillers(seam).flatMap((trait) => this.offeredBy(trait, seam));
    this.filled.set(seam, values);
    if (this.ownReads > ownReads) this.ownSeams.add(seam);
    return values;
  }

  private componentsOf(traits: readonly Trait[]): Component[] {
    const ordered = new Set<Component>();
    const visit = (trait: Trait): void => {
      for (const need of trait.needs ?? []) if (isTrait(need) && this.values.has(need)) visit(need);
      for (const component of trait.uses ?? []) ordered.add(component);
      ordered.add(trait);
    };
    traits.forEach(visit);
    return [...ordered];
  }
}
