/** A variable that children inherit. */

import { compareText } from '../base/json.ts';
import type { World } from '../ecs/world.ts';
import type { Program } from '../language/program.ts';
import { codeOf, copyComponent, holdsAlike, storable, type Variable, variableComponent } from './variable.ts';

export interface Heredity {
  /** Of mutating in a child, for each copy. A formula is worked out for the parent that the copy comes from. */
  readonly chance: number | Program;
  readonly spread: number | Program;
  /** A creature reads as the first of its two alleles in name order, unless it has this one. */
  readonly dominant?: string;
}

/** Where a variable is stored. Only a diploid gene has copies apart from the value that it reads as. */
export class Copies {
  readonly stores: readonly { readonly value: Float64Array }[];
  private readonly variable: Variable;
  private readonly expressed: { readonly value: Float64Array };
  /** The alleles, each before those that it hides. */
  private readonly ranked: readonly number[] | undefined;

  constructor(world: World, variable: Variable) {
    const { name, diploid, choices, heredity } = variable;
    this.variable = variable;
    this.expressed = world.columns(variableComponent(name));
    this.stores = diploid ? [1, 2].map((nth) => world.columns(copyComponent(name, nth))) : [this.expressed];
    this.ranked =
      choices && [...(heredity?.dominant ? [heredity.dominant] : []), ...choices.toSorted(compareText)].map(codeOf);
  }

  /** To be called once the copies are set. */
  express(entity: number): void {
    const { stores, ranked, expressed } = this;
    if (stores.length === 1) return;
    const a = stores[0].value[entity];
    const b = stores[1].value[entity];
    expressed.value[entity] = !ranked ? a / 2 + b / 2 : ranked.indexOf(a) <= ranked.indexOf(b) ? a : b;
  }

  /** Takes on what an entity, which may be the same one, holds under another declaration. Says whether that fits. */
  takeOver(world: World, old: Variable, from: number, to: number): boolean {
    const { variable, stores } = this;
    const sources =
      old.diploid && variable.diploid ? stores : stores.map(() => world.columns(variableComponent(old.name)));
    const values = sources.map(({ value }) => value[from]);
    if (!values.every((value) => holdsAlike(old, variable, value))) return false;
    stores.forEach(({ value }, i) => {
      value[to] = storable(variable, values[i]);
    });
    this.express(to);
    return true;
  }
}
