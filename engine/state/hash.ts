import { canonicalJson, compareText, type Json, sameJson, sortedEntries } from '../base/json.ts';
import { SPECIES_CONVENTIONS } from '../define/makeup.ts';
import type { Param } from '../define/params.ts';
import type { Trait } from '../define/trait.ts';
import type { World } from '../ecs/world.ts';
import { Hasher } from '../math/hasher.ts';
import type { Plan } from '../run/plan.ts';
import { Gathered } from './gathered.ts';
import { keptColumns, outlineSpecies } from './snapshot.ts';

function isHashed({ cosmetic, convention, default: usual }: Param, value: unknown): boolean {
  return !cosmetic && !sameJson(value, convention ? false : usual);
}

function withoutLooks(declared: readonly { look: unknown }[] | undefined): object[] | undefined {
  return declared?.map((one) => ({ ...one, look: undefined }));
}

/** The effective parameters, without looks, as text that no order of keys in the file can change. Those at their
 * defaults are left out, as blank columns are below, so that a trait can gain either and old links keep their hashes. */
export function describePlan(plan: Plan): string {
  const species = plan.species.map((makeup) => {
    const { name, pace, worth, tags } = makeup;
    const effective = (trait: Trait): unknown =>
      Object.fromEntries(
        Object.entries(makeup.params(trait)).filter(([key, value]) => isHashed(trait.params[key], value)),
      );
    const traits = makeup.traits.filter((trait) => !trait.cosmetic).map((trait) => [trait.name, effective(trait)]);
    const formulas = makeup.formulas.flatMap(({ trait, ...formula }) =>
      trait.cosmetic ? [] : [{ ...formula, trait: trait.name }],
    );
    const own = makeup.vars.length + formulas.length > 0 ? [withoutLooks(makeup.vars), formulas] : undefined;
    const held = SPECIES_CONVENTIONS.filter((convention) => makeup[convention]);
    return { name, pace, worth, tags, traits, own, conventions: held.length > 0 ? held : undefined };
  });
  const [scents, fields, vars] = [plan.scents, plan.fields, plan.vars].map(withoutLooks);
  const rules = plan.rules?.map((rule) => ({ ...rule, about: undefined, scope: rule.program.scope }));
  return canonicalJson({ ...plan, species, scents, fields, vars, rules, measures: undefined });
}

function isBlank(values: Gathered | readonly Json[]): boolean {
  if (!(values instanceof Gathered)) return values.every((value) => value === null);
  for (const part of values.parts()) if (part.some((value) => value !== 0)) return false;
  return true;
}

function addGathered(hasher: Hasher, values: Gathered): void {
  hasher.word(values.byteLength);
  for (const part of values.parts()) hasher.part(part);
}

/** A hash of all that decides the future. `rules` is the plan and any pending changes, as text. */
export function hashWorld(world: World, rules: string): string {
  const { tick, seed, nextUid, helm, streams } = world;
  const hasher = new Hasher().text(rules).text(`${tick} ${seed} ${nextUid}`);
  for (const [name, { state }] of sortedEntries(Object.fromEntries(streams))) hasher.text(name).array(state);
  if (helm) hasher.text(canonicalJson(helm));
  for (const layer of world.layers) layer.addToHash(hasher);
  for (const { store } of world.variables) hasher.text(String(store.value));
  for (const one of world.species) {
    const { size, made, clock, columns, blocks, off } = outlineSpecies(world, one);
    hasher.text(`${one.name} ${size} ${made} ${clock}`);
    for (const { id, spec } of keptColumns(world, one).sort((a, b) => compareText(a.id, b.id))) {
      const values = columns[id];
      if (spec.keeps === 'record' || isBlank(values)) continue;
      hasher.text(id);
      if (values instanceof Gathered) addGathered(hasher, values);
      else for (const value of values) hasher.text(value === null ? '' : canonicalJson(value));
    }
    for (const [, values] of sortedEntries(blocks)) addGathered(hasher, values);
    for (const { name, cosmetic } of one.makeup.traits)
      if (off?.[name] && !cosmetic) hasher.text(`${name} off`).array(off[name]);
  }
  return hasher.hex();
}
