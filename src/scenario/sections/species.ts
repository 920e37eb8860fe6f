import { compareText } from '../../../engine/base/json.ts';
import { LIMITS } from '../../../engine/base/limits.ts';
import { Makeup } from '../../../engine/define/makeup.ts';
import {
  names,
  type Param,
  type Params,
  quantity,
  type Timing,
  type ValuesOf,
  wholeNumber,
} from '../../../engine/define/params.ts';
import type { Registry } from '../../../engine/define/registry.ts';
import { isTrait, type Seam, type Trait } from '../../../engine/define/trait.ts';
import type { CompileContext, Fields } from '../compile-context.ts';
import type { Field } from '../field.ts';
import type { Part } from './includes.ts';
import { type Draft, draftSpecies, OWN_FIELDS } from './inheritance.ts';
import { type Scope, type Scopes, scaled } from './scopes.ts';
import { withSetTraits } from './switches.ts';

export const SPECIES = {
  pace: wholeNumber({
    default: 1,
    min: 1,
    max: 1000,
    unit: 'ticks',
    about: 'It acts, ages and pays on every nth tick',
  }),
  worth: quantity({ default: 1, min: 1e-6, max: 1_000_000, about: 'Common energy units for one of its own' }),
};
export const TAGS = names({ default: [], about: 'Words by which other species can refer to it' });

/** The scenario's species, and the means to look them up by name or tag. */
export class SpeciesTable {
  /** By full name. One whose description was faulty is there, but undefined. */
  readonly makeups = new Map<string, Makeup | undefined>();
  private readonly context: CompileContext;
  private readonly registry: Registry;
  private readonly drafts: ReadonlyMap<string, Draft>;
  private readonly scopes: Scopes;
  private readonly scents: ReadonlySet<string>;
  private readonly tags = new Map<string, readonly string[]>();
  /** Tags can be expanded only once it is known which species take part. */
  private readonly expansions: (() => void)[] = [];

  /** `sown` names the species that go on being placed after tick 0. */
  constructor(
    context: CompileContext,
    registry: Registry,
    parts: readonly Part[],
    { sown, scents, scopes }: Record<'sown' | 'scents', ReadonlySet<string>> & { scopes: Scopes },
  ) {
    this.scents = scents;
    this.scopes = scopes;
    this.context = context;
    this.registry = registry;
    this.drafts = new Map(
      [...draftSpecies(context, parts)].map(([name, draft]) => [name, withSetTraits(context, registry, draft)]),
    );
    for (const { name, tags, wanted } of this.drafts.values()) {
      this.tags.set(name, [...new Set(tags.flatMap((field) => context.literal(field, TAGS) ?? []))].sort(compareText));
      if (wanted) this.makeups.set(name, undefined);
    }
    // Reading a species adds any that it names to the map, and the loop then reaches those too.
    for (const name of this.makeups.keys()) {
      const draft = this.drafts.get(name) as Draft;
      if (this.makeups.size > LIMITS.species) {
        context.complain(draft.field, `over the limit of ${LIMITS.species} species`);
        break;
      }
      this.makeups.set(name, this.read(draft, sown.has(name)));
    }
    for (const expand of this.expansions) expand();
    for (const [name, makeup] of this.makeups)
      if (makeup) this.checkCombination(makeup, this.drafts.get(name) as Draft);
  }

  /** In name order. */
  get sound(): Makeup[] {
    return [...this.makeups.values()]
      .filter((makeup) => makeup !== undefined)
      .sort((a, b) => compareText(a.name, b.name));
  }

  one(field: Field, name: string): Makeup | undefined {
    const full = this.fullName(field, name);
    if (full !== undefined && this.makeups.has(full)) return this.makeups.get(full);
    if (full !== undefined)
      return this.context.complain(field, `"${name}" is not among the species that its include lists`);
    return this.context.unknown(field, 'species', name, this.makeups.keys());
  }

  /** The full names of the species meant by some names and tags, in name order. */
  select(field: Field, words: readonly string[]): string[] {
    const chosen = words.flatMap((word) => {
      const full = this.fullName(field, word);
      const allTags = [...this.tags.values()].flat();
      if (full === undefined && !allTags.includes(word))
        this.context.unknown(field, 'species or tag', word, new Set([...this.makeups.keys(), ...allTags]));
      return [...this.tags].filter(([name, tags]) => name === full || tags.includes(word)).map(([name]) => name);
    });
    return [...new Set(chosen)].filter((name) => this.makeups.has(name)).sort(compareText);
  }

  /** A name is looked for in its own scenario first, and then in those that include it. A leading slash skips to the outermost. */
  private fullName(
    { prefix }: Field,
    name: string,
    among: { has(name: string): boolean } = this.drafts,
  ): string | undefined {
    if (name.startsWith('/')) return among.has(name.slice(1)) ? name.slice(1) : undefined;
    const scopes = prefix.split('/').map((_, i, steps) => steps.slice(0, steps.length - 1 - i));
    return scopes.map((scope) => [...scope, name].join('/')).find((full) => among.has(full));
  }

  private read(draft: Draft, sown: boolean): Makeup | undefined {
    const { context, registry } = this;
    const { name } = draft;
    // One that extends an included species is of that include's size, pace and worth.
    const scope = this.scopes.of(draft.own.home);
    const own = context.record(draft.own, SPECIES, { address: `species.${name}`, also: OWN_FIELDS });
    const written = { home: draft.field, entries: new Map([...draft.traits].map(([key, { home }]) => [key, home])) };
    let sound = context.refuseOthers(written, [...registry.traits.map((trait) => trait.name), ...OWN_FIELDS], 'trait');
    const used = registry.traits.filter((trait) => draft.traits.has(trait.name));
    const stillRead = used.flatMap((trait) => trait.reads ?? []);
    const traits = new Map<Trait, ValuesOf<Params>>();
    for (const trait of used) {
      const timing = (key: string): Timing | undefined =>
        trait.params[key].timing === 'founders' && (sown || stillRead.includes(`${trait.name}.${key}`))
          ? 'live'
          : undefined;
      const fields = draft.traits.get(trait.name) as Fields;
      const address = `species.${name}.${trait.name}`;
      const values = context.record(fields, trait.params, { address, timing });
      if (values) traits.set(trait, this.linked(values, trait.params, fields, address, scope));
      else sound = false;
    }
    return own && sound
      ? new Makeup({
          name,
          tags: this.tags.get(name) ?? [],
          pace: own.pace * scope.pace,
          worth: own.worth * scope.worth,
          traits,
        })
      : undefined;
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
      if (!param.refers || values[key] === undefined) continue;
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
          (word) => this.fullName(field, word, this.scents) ?? context.unknown(field, 'scent', word, this.scents),
        ),
      );
    } else {
      for (const full of words.flatMap((word) => this.fullName(field, word) ?? [])) {
        context.refuseShadowed(field, 'species', full);
        if (!this.makeups.has(full)) this.makeups.set(full, undefined);
      }
      if (refers === 'species') this.expansions.push(() => deliver(this.select(field, words)));
      else
        deliver(
          words.map(
            (word) => this.fullName(field, word) ?? context.unknown(field, 'species', word, this.drafts.keys()),
          ),
        );
    }
  }

  private describeNeed(need: Trait | Seam): string {
    if (isTrait(need)) return `the trait ${need.name}`;
    const fillers = this.registry.traits.filter((trait) => trait.fills?.includes(need)).map((trait) => trait.name);
    return `${need.what} (${fillers.join(' or ')})`;
  }

  private checkCombination(makeup: Makeup, draft: Draft): void {
    const before = this.context.problems.length;
    const complain = (trait: Trait, message: string): void => {
      const own = draft.field.get(trait.name);
      this.context.complain(own.isAbsent ? draft.field : own, message);
    };
    for (const trait of makeup.traits) {
      for (const need of trait.needs ?? []) {
        if (!makeup.has(need)) complain(trait, `${trait.name} needs ${this.describeNeed(need)}`);
      }
      const shared = trait.fills?.find((seam) => seam.single && makeup.fillers(seam)[0] !== trait);
      if (shared)
        complain(trait, `${makeup.fillers(shared)[0].name} and ${trait.name} each give it ${shared.what}; keep one`);
    }
    if (this.context.problems.length > before) {
      this.makeups.set(makeup.name, undefined);
      return;
    }
    for (const trait of makeup.traits) {
      const reason = trait.check?.(makeup.params(trait), makeup);
      if (reason) complain(trait, reason);
    }
  }
}
