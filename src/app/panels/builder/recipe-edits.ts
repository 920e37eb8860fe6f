/** The changes that cards make to a recipe. Each gives a new one. */

import type { Json, JsonRecord } from '../../../../engine/base/json.ts';
import { freeName } from '../../../scenario/names.ts';
import type { Card, Recipe, Surroundings } from '../../worker/protocol.ts';

const FOUNDERS = 20;

export function blankRecipe({ species, suggested }: Surroundings): Recipe {
  return { name: freeName('creature', species), traits: { look: suggested.look }, evolving: [], count: FOUNDERS };
}

/** It gets a colour of its own, so that the two can be told apart. */
export function copiedRecipe(original: NonNullable<Recipe['original']>, { species, suggested }: Surroundings): Recipe {
  const traits = Object.fromEntries(Object.keys(original.traits).map((trait): [string, JsonRecord] => [trait, {}]));
  const shading = original.traits.look?.colourBy === 'genes' && { colourBy: 'nothing', towards: 'white' };
  // Creatures with colours of their own hide their species'.
  const rim = ('inheritedColour' in traits || 'colours' in traits) && { rim: suggested.look.colour };
  const name = freeName(original.species.replace(/.*\//, '').replace(/\d+$/, ''), [...species, original.species]);
  return {
    name,
    original,
    traits: { ...traits, look: { ...suggested.look, ...shading, ...rim } },
    evolving: [],
    count: FOUNDERS,
  };
}

/** After a release: the next free name, and the next free colour unless one was chosen. */
export function nextVersion(recipe: Recipe, before: Surroundings, after: Surroundings): Recipe {
  const renamed = { ...recipe, name: freeName(recipe.name.replace(/\d+$/, ''), after.species) };
  const isSuggested = recipe.traits.look?.colour === before.suggested.look.colour;
  return isSuggested ? withValue(renamed, 'look', 'colour', after.suggested.look.colour) : renamed;
}

/** What has been given, or else the original's. */
export function valueIn({ traits, original }: Recipe, trait: string, key: string): Json | undefined {
  return traits[trait]?.[key] ?? original?.traits[trait]?.[key];
}

/** The scents that its chosen cards name, but for the one that smells them. */
export function namedScents(recipe: Recipe, cards: readonly Card[]): string[] {
  const chosen = cards.filter(({ trait }) => trait in recipe.traits);
  const params = chosen.flatMap(({ trait, params }) => params.map((param) => ({ trait, ...param })));
  const named = params.filter(({ refers, kind }) => refers === 'scents' && kind === 'text');
  return [...new Set(named.flatMap(({ trait, key }) => (valueIn(recipe, trait, key) as string | undefined) ?? []))];
}

/** With no value, the parameter goes back to the original's, or its default. */
export function withValue(recipe: Recipe, trait: string, key: string, value: Json | undefined): Recipe {
  const { [key]: _old, ...others } = recipe.traits[trait];
  return {
    ...recipe,
    traits: { ...recipe.traits, [trait]: value === undefined ? others : { ...others, [key]: value } },
  };
}

export function withEvolving(recipe: Recipe, path: string, on: boolean): Recipe {
  return { ...recipe, evolving: [...recipe.evolving.filter((one) => one !== path), ...(on ? [path] : [])] };
}

export function without(recipe: Recipe, gone: readonly string[]): Recipe {
  return {
    ...recipe,
    traits: Object.fromEntries(Object.entries(recipe.traits).filter(([trait]) => !gone.includes(trait))),
    evolving: recipe.evolving.filter((path) => !gone.includes(path.split('.')[0])),
  };
}

/** The card takes the place of its rivals. Antennae come to smell the scents that the other cards name. */
export function withCard(recipe: Recipe, card: Card, cards: readonly Card[], { suggested }: Surroundings): Recipe {
  const rest = without(recipe, card.rivals);
  const values = recipe.original?.traits[card.trait] ? {} : suggested[card.trait];
  const next = { ...rest, traits: { ...rest.traits, [card.trait]: values } };
  const wanted = namedScents(next, card.trait === 'antennae' ? cards : [card]);
  if (!('antennae' in next.traits) || wanted.length === 0) return next;
  return withValue(next, 'antennae', 'scents', [
    ...new Set([...[valueIn(next, 'antennae', 'scents') ?? []].flat(), ...wanted]),
  ]);
}

export function unmetNeeds({ traits }: Recipe, { needs }: Card): Card['needs'] {
  return needs.filter(({ metBy }) => !metBy.some((trait) => trait in traits));
}
