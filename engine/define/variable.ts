/** A value that a scenario declares for each creature, for each tile or for the world. */

import type { Program } from '../language/program.ts';
import { Hasher } from '../math/hasher.ts';
import type { Heredity } from './gene.ts';
import { type Component, defineComponent } from './trait.ts';

/** What a variable can hold. Whatever that is, it is stored as a number. */
export interface ValueKind {
  readonly kind: 'number' | 'switch' | 'choice';
  readonly choices?: readonly string[];
  readonly min?: number;
  readonly max?: number;
  readonly whole?: boolean;
  /** @internal It is inherited, and never assigned. */
  readonly isGene?: true;
  /** @internal A trait has declared it, and not the scenario. */
  readonly isImplied?: true;
  /** @internal */
  readonly diploid?: true;
}

export interface Variable extends ValueKind {
  /** In full for a field or a variable of the world, as in west/grass. */
  readonly name: string;
  readonly start: Program;
  /** For a gene. */
  readonly heredity?: Heredity;
  /** It is left out of the hash. */
  readonly look: { readonly about?: string; readonly unit?: string };
}

export type ShownValue = number | boolean | string;

/** The number that stands for a word. It follows from the word alone, so editing a list of choices changes nobody's. */
export function codeOf(word: string): number {
  return (new Hasher().text(word).high >>> 3) + 1;
}

/** What is stored for a finite number. */
export function storable({ kind, min, max, whole }: ValueKind, value: number): number {
  if (kind === 'switch') return +(value !== 0);
  const rounded = whole ? Math.round(value) : value;
  // Adding zero turns -0, which the hash would tell from 0, into 0.
  return (min !== undefined && rounded < min ? min : max !== undefined && rounded > max ? max : rounded) + 0;
}

/** From stored numbers to numbers, switches or words. */
export function showing({ kind, choices = [] }: ValueKind): (stored: number) => ShownValue {
  const words = new Map(choices.map((word) => [codeOf(word), word]));
  if (kind === 'choice') return (stored) => words.get(stored) ?? choices[0];
  return kind === 'switch' ? (stored) => stored !== 0 : (stored) => stored;
}

/** From stored numbers to ones that can be charted, which for a choice is its place in the list. */
export function ranking({ kind, choices = [] }: ValueKind): (stored: number) => number {
  const places = new Map(choices.map((word, place) => [codeOf(word), place]));
  return kind === 'choice' ? (stored) => places.get(stored) ?? 0 : (stored) => stored;
}

/** Whether values stored for one declaration mean the same under another. */
export function holdsAlike(before: ValueKind, after: ValueKind, stored: number): boolean {
  return after.choices ? after.choices.some((word) => codeOf(word) === stored) : before.kind !== 'choice';
}

const COLUMNS = { value: { type: 'f64', shown: 'never' } } as const;
const declared = new Map<string, Component<typeof COLUMNS>>();

/** A component of one number. A name always gives the same one, so its values outlast the compiling of an edit. */
function numberComponent(name: string): Component<typeof COLUMNS> {
  if (!declared.has(name)) declared.set(name, defineComponent({ name, columns: COLUMNS }));
  return declared.get(name) as Component<typeof COLUMNS>;
}

/** Species whose variables have one name share its component. */
export function variableComponent(name: string): Component<typeof COLUMNS> {
  return numberComponent(`vars.${name}`);
}

/** The first or the second copy of a diploid gene. */
export function copyComponent(name: string, nth: number): Component<typeof COLUMNS> {
  return numberComponent(`vars.${name}.${nth}`);
}

/** Holds what a parameter's formula last gave for each creature. */
export function formulaComponent(trait: string, key: string): Component<typeof COLUMNS> {
  return numberComponent(`${trait}.${key}`);
}
