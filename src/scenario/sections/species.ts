import { compareText } from '../../../engine/base/json.ts';
import { LIMITS } from '../../../engine/base/limits.ts';
import { conventionSwitch } from '../../../engine/define/conventions.ts';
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
import { paramsOf } from '../../../engine/define/registry.ts';
import type { Trait } from '../../../engine/define/trait.ts';
import type { CompileContext } from '../compile-context.ts';
import type { Field } from '../field.ts';
import type { Fields } from '../field-reader.ts';
import { checkCombination } from './combinations.ts';
import type { Part } from './includes.ts';
import { type Draft, draftSpecies, OWN_FIELDS } from './inheritance.ts';
import { type Scope, type Scopes, scaled } from './scopes.ts';
import { SpeciesTable } from './species-table.ts';
import { withSetTraits } from './switches.ts';
import { reportUnused } from './unused.ts';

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
export const TAGS = names({ default: [], about: 'Words by which other species can refer to it' });

const TRAITS_LISTED = ' All the traits are listed in docs/reference.md.';

interface Known {
  readonly registry: Registry;
  readonly scopes: Scopes;
  readonly scents: ReadonlySet<string>;
  /** The species that go on being placed after tick 0. */
  readonly sown: ReadonlySet<string>;
}

export function readSpecies(context: CompileContext, parts: readonly Part[], known: Known): SpeciesTable {
  const { registry, sown } = known;
  const drafts = new Map(
    [...draftSpecies(context, registry, parts)].map(([name, draft]) => [name, withSetTraits(context, registry, draft)]),
  );
  const tagsOf = ({ tags }: Draft): string[] =>
    [...new Set(tags.flatMap((field) => context.literal(field, TAGS) ?? []))].sort(compareText);
  const tags = new Map([...drafts].map(([name, draft]) => [name, tagsOf(draft)]));
  const makeups = new Map<string, Makeup | undefined>();
  for (const { name, wanted } of drafts.values()) if (wanted) makeups.set(name, undefined);
  const table = new SpeciesTable(context, { makeups, tags });
  const reader = new MakeupReader(context, table, known);
  // Reading a species adds any that it names to the map, and the loop then reaches those too.
  for (const name of makeups.keys()) {
    const draft = drafts.get(name) as Draft;
    if (makeups.size > LIMITS.species) {
      context.complain(draft.field, `over the limit of ${LIMITS.species} species`);
      break;
    }
    makeups.set(name, reader.read(draft, sown.has(name)));
  }
  for (const expand of reader.expansions) expand();
  for (const [name, makeup] of makeups) {
    if (makeup && !checkCombination(context, registry, makeup, (drafts.get(name) as Draft).field))
      makeups.set(name, undefined);
  }
  const sound = table.sound;
  for (const makeup of sound) reportUnused(context, makeup, sound, drafts.get(makeup.name) as Draft);
  return table;
}

/** Checks one species' values, and gives the names in them in full. */
class MakeupReader {
  /** Tags can be expanded only once it is known which species take part. */
  readonly expansions: (() => void)[] = [];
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

  read(draft: Draft, sown: boolean): Makeup | undefined {
    const { context, registry } = this;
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
    for (const trait of used) {
      const timing = (key: string): Timing | undefined =>
        trait.params[key].timing === 'founders' && (sown || stillRead.includes(`${trait.name}.${key}`))
          ? 'live'
          : undefined;
      const fields = draft.traits.get(trait.name) as Fields;
      const address = `species.${name}.${trait.name}`;
      const values = context.record(fields, paramsOf(registry, trait), { address, timing, alsoAt: [draft.field] });
      if (values) traits.set(trait, this.linked(values, trait.params, fields, address, scope));
      else sound = false;
    }
    return own && sound
      ? new Makeup({
          ...own,
          name,
          tags: this.table.tags.get(name) ?? [],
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
      if (!param.refers || param.refers === 'shapes' || values[key] === undefined) continue;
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
        if (!this.table.makeups.has(full)) this.table.makeups.set(full, undefined);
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
