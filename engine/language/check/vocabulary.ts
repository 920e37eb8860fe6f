/** The names that a scenario gives a program. */

import type { ShownValue, ValueKind } from '../../define/variable.ts';
import type { Shape } from '../../space/area.ts';
import type { ProgramScope } from '../program.ts';

export type Meaning =
  | { readonly what: 'field' | 'variable'; readonly name: string; readonly holds: ValueKind }
  | { readonly what: 'scent'; readonly name: string }
  | { readonly what: 'kind'; readonly kinds: readonly string[] };

export interface SpeciesWords {
  readonly vars: ReadonlyMap<string, ValueKind>;
  readonly traits: readonly string[];
  /** Those of its traits that have readings. */
  readonly senses: readonly string[];
  readonly hasMotion: boolean;
}

export interface Vocabulary {
  readonly scope: ProgramScope;
  /** For a formula that is worked out as it is checked: what `tick` stands for. */
  readonly tick?: number;
  /** By full name. */
  readonly species: ReadonlyMap<string, SpeciesWords>;
  /** What a name can stand for, in the nearest file that has it. */
  meanings(name: string): readonly Meaning[];
  names(what: Meaning['what'] | 'knob' | 'region' | 'measure'): readonly string[];
  knob(
    name: string,
  ): { readonly name: string; readonly value: ShownValue; readonly choices?: readonly string[] } | undefined;
  region(name: string): readonly Shape[] | undefined;
  /** The full name of a measure, such as animal.births, if there is one and this may read it. */
  measure?(name: string): string | undefined;
}
