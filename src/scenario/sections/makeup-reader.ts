/** Reading one species: its own fields and its traits' values. */

import { Rules } from '../../../components/authored/rules.ts';
import { DeclaredGenes, Vars } from '../../../components/authored/vars.ts';
import { Sexes } from '../../../components/breeding/sexes.ts';
import { Sense } from '../../../components/seams/senses.ts';
import { Motion } from '../../../components/seams/steering.ts';
import { LIMITS } from '../../../engine/base/limits.ts';
import { conventionSwitch } from '../../../engine/define/conventions.ts';
import { Makeup } from '../../../engine/define/makeup.ts';
import {
  choice,
  type Param,
  type Params,
  quantity,
  type Timing,
  type ValuesOf,
  wholeNumber,
} from '../../../engine/define/params.ts';
import type { Registry } from '../../../engine/define/registry.ts';
import { paramsOf } from '../../../engine/define/registry.ts';
import type { Trait } from '../../../engine/define/trait.ts';
import type { SpeciesWords } from '../../../engine/language/check/vocabulary.ts';
import type { CompileContext } from '../compile-context.ts';
import type { Field } from '../field.ts';
import type { Fields } from '../field-reader.ts';
import type { Written, WrittenFormula } from '../language/authored.ts';
import type { Declared } from '../language/declared.ts';
import { readDeclared } from '../language/declared.ts';
import { readGene } from '../language/genes.ts';
import { declareSex } from '../language/sex.ts';
import { type Draft, OWN_FIELDS } from './inheritance.ts';
import { type Scope, type Scopes, scaled } from './scopes.ts';
import type { SpeciesTable } from './species-table.ts';

export const SPECIES = {
  pace: wholeNumber({
    default: 1,
    min: 1,
    max: 1000,
    unit: 'ticks',
    about: 'It acts, ages and pays on every nth tick',
  }),
  worth: quantity({ default: 1, min: 1e-6, max: 1_000_000, about: 'Common energy units for one of its own' }),
  barriersHold: conventionSwitch('barriersHold'),
  fairTies: conventionSwitch('fairTies'),
  fairHeredity: conventionSwitch('fairHeredity'),
};

const TRAITS_LISTED = ' All the traits are listed in docs/reference.md.';

export interface Known {
  readonly registry: Registry;
  readonly scopes: Scopes;
  readonly scents: ReadonlySet<string>;
  /** The species that go on being placed after tick 0. */
  readonly sown: ReadonlySet<string>;
}

/** Parameters with each choice of a variable widened to those that the species has. */
function withVariables(params: Params, variables: readonly string[]): Params {
  if (variables.length === 0) return params;
  const widened = (param: Param): Param =>
    param.refers === 'variables'
      ? { ...param, ...choice([...(param.choices ?? []), ...variables], { about: param.about }) }
      : param;
  return Object.fromEntries(Object.entries(params).map(([key, param]) => [key, widened(param)]));
}

/** What only shows can be a formula of a word too. */
function isLookOfOne({ kind }: Param): boolean {
  return ['number', 'flag', 'choice', 'colour'].includes(kind);
}

interface OneSpecies {
  readonly makeup: Makeup | undefined;
  readonly written: Written;
  readonly words: SpeciesWords;
  /** The species that it names, which must then take part too. */
  readonly names: readonly string[];
}

/** Checks one species' values, and gives the names in them in full. */
export class MakeupReader {
  /** Tags can be expanded only once it is known which species take part. */
  readonly expansions: (() => void)[] = [];
  /** The species that the one being read has named. */
  private names: string[] = [];
  private readonly context: CompileContext;
  private readonly table: SpeciesTable;
  private readonly registry: Registry;
  private readonly scopes: Scopes;
  private readonly scents: ReadonlySet<string>;

  constructor(context: CompileContext, table: SpeciesTable, { registry, scopes, scents }: Known) {
    this.context = context;
    this.table = table;
    this.registry = registry;
    this.scopes = scopes;
    this.scents = scents;
  }

  read(draft: Draft, sown: boolean): OneSpecies {
    const { context, registry } = this;
    this.names = [];
    const { name } = draft;
    // One that extends an included species is of that include's size, pace and worth.
    const scope = this.scopes.of(draft.own.home);
    const written = { home: draft.field, entries: new Map([...draft.traits].map(([key, { home }]) => [key, home])) };
    let sound = context.refuseOthers(
      written,
      [...registry.traits.map((trait) => trait.name), ...OWN_FIELDS],
      'trait',
      TRAITS_LISTED,
    );
    const used = registry.traits.filter((trait) => draft.traits.has(trait.name));
    // It follows a convention of any file that declares it, or gives it a trait that bears on the run.
    const alsoAt = [
      draft.field,
      ...used.flatMap((trait) => (trait.cosmetic ? [] : (draft.traits.get(trait.name) as Fields).home)),
    ];
    const own = context.record(draft.own, SPECIES, { address: `species.${name}`, also: OWN_FIELDS, alsoAt });
    const stillRead = used.flatMap((trait) => trait.reads ?? []);
    const traits = new Map<Trait, ValuesOf<Params>>();
    const [vars, formulas] = [this.readVars(draft), [] as WrittenFormula[]];
    if (used.includes(Sexes)) {
      declareSex(context, (draft.traits.get(Sexes.name) as Fields).home, vars);
      traits.set(Vars, {});
    }
    for (const trait of used) {
      if (trait === Vars || trait === DeclaredGenes || trait === Rules) {
        traits.set(trait, {});
        continue;
      }
      const timing = (key: string): Timing | undefined =>
        trait.params[key].timing === 'founders' && (sown || stillRead.includes(`${trait.name}.${key}`))
          ? 'live'
          : undefined;
      const fields = draft.traits.get(trait.name) as Fields;
      const address = `species.${name}.${trait.name}`;
      const [params, found] = [withVariables(paramsOf(registry, trait), [...vars.keys()]), new Map<string, Field>()];
      const takesFormula = trait.cosmetic ? isLookOfOne : undefined;
      const values = context.record(fields, params, {
        address,
        timing,
        alsoAt: [draft.field],
        formulas: found,
        takesFormula,
        // Written into a save, they would replace the values of others that take the same include.
        omitsDefaults: draft.shared?.has(trait.name),
      });
      for (const [key, field] of found) {
        // A setting's formula has the names of the file that the trait is written in.
        const placed = field === fields.entries.get(key) ? field : field.withPrefix(fields.home.prefix);
        formulas.push({ trait, key, param: params[key], field: placed, factor: scaled(1, params[key], scope) });
      }
      if (values) traits.set(trait, this.linked(values, trait.params, fields, address, scope));
      else sound = false;
    }
    const rules = this.entriesUnder(draft, Rules);
    const words = {
      vars: new Map([...vars].map(([key, { holds }]) => [key, holds])),
      traits: used.map((trait) => trait.name),
      senses: used.flatMap(({ name, fills }) => (fills?.includes(Sense) ? name : [])),
      hasMotion: used.some(({ fills }) => fills?.includes(Motion)),
    };
    const texts = [
      ...formulas.map(({ field }) => field),
      ...[...vars.values()].map(({ start }) => start),
      ...[...rules.values()].map((rule) => rule.get('do')),
    ];
    for (const field of texts) this.bringNamed(field);
    const makeup =
      own && sound
        ? new Makeup({
            ...own,
            name,
            tags: this.table.tags.get(name) ?? [],
            pace: own.pace * scope.pace,
            worth: own.worth * scope.worth,
            traits,
          })
        : undefined;
    return { makeup, written: { vars, formulas, rules }, words, names: this.names };
  }

  /** There are none if a plugin's trait has taken the name. */
  private entriesUnder({ traits }: Draft, trait: Trait): Fields['entries'] {
    return (this.registry.traits.includes(trait) ? traits.get(trait.name)?.entries : undefined) ?? new Map();
  }

  private readVars(draft: Draft): Map<string, Declared> {
    const { context } = this;
    const [vars, genes] = [Vars, DeclaredGenes].map((trait) => [...this.entriesUnder(draft, trait)]);
    const fields = [...vars, ...genes];
    if (fields.length > LIMITS.variables)
      context.complain(fields[LIMITS.variables][1], `over the limit of ${LIMITS.variables} variables`);
    const declared = new Map<string, Declared>();
    for (const [i, [name, field]] of fields.slice(0, LIMITS.variables).entries()) {
      const one = i >= vars.length ? readGene(context, field, name) : readDeclared(context, field, '');
      if (one && declared.has(one.name))
        context.complain(field, `two values are called ${one.name}: this gene, and a variable. Rename one`);
      else if (one) declared.set(one.name, one);
    }
    return declared;
  }

  /** A borrowed species brings those that its rules and formulas name. */
  private bringNamed(field: Field): void {
    const { makeups, tags } = this.table;
    if (typeof field.value !== 'string' || makeups.size === tags.size) return;
    for (const word of field.value.replace(/\/\/.*/g, '').match(/'[^']*'|"[^"]*"|[\p{L}\p{M}\p{N}_$]+/gu) ?? []) {
      const full = this.table.fullName(field, word.replace(/['"]/g, ''));
      if (full !== undefined) this.names.push(full);
    }
  }

  /** The same values in the whole world's lengths, with the species, tags and scents that they name replaced by full names. */
  private linked(
    values: ValuesOf<Params>,
    params: Params,
    fields: Fields,
    address: string,
    scope: Scope,
  ): ValuesOf<Params> {
    const linked = { ...values };
    for (const [key, param] of Object.entries(params)) {
      if (param.length && values[key] !== undefined) linked[key] = scaled(values[key], param, scope);
      if (!param.refers || param.refers === 'shapes' || param.refers === 'variables' || values[key] === undefined)
        continue;
      const written = fields.entries.get(key) ?? fields.home;
      const field = this.context.overrides.get(`${address}.${key}`)?.withPrefix(written.prefix) ?? written;
      const words = [values[key] as string | string[]].flat();
      this.link(field, param, words, (names) => {
        linked[key] = Array.isArray(values[key]) ? names : names[0];
      });
    }
    return linked;
  }

  /** Hands over the full names for some words, at once or when all the species are known. */
  private link(
    field: Field,
    { refers }: Param,
    words: readonly string[],
    deliver: (names: readonly (string | undefined)[]) => void,
  ): void {
    const { context } = this;
    if (refers === 'overlays') {
      const known = this.registry.traits.flatMap((trait) => Object.keys(trait.overlays ?? {}));
      deliver(words.map((word) => (known.includes(word) ? word : context.unknown(field, 'overlay', word, known))));
    } else if (refers === 'scents') {
      deliver(
        words.map(
          (word) => this.table.fullName(field, word, this.scents) ?? context.unknown(field, 'scent', word, this.scents),
        ),
      );
    } else {
      for (const full of words.flatMap((word) => this.table.fullName(field, word) ?? [])) {
        context.refuseShadowed(field, 'species', full);
        this.names.push(full);
      }
      if (refers === 'species') this.expansions.push(() => deliver(this.table.select(field, words)));
      else
        deliver(
          words.map(
            (word) =>
              this.table.fullName(field, word) ?? context.unknown(field, 'species', word, this.table.tags.keys()),
          ),
        );
    }
  }
}
