/** What a program reads and what it decides, in the order in which its nodes count them. */

import type { Makeup } from '../../../engine/define/makeup.ts';
import { Sense } from '../../seams/senses.ts';

/** The blocks of its trees and of its memory. */
export const PROGRAM = 'program';
export const MEMORY = 'programMemory';

export interface Decisions {
  readonly memory: number;
  readonly spawns: boolean;
  readonly fires: boolean;
}

export interface Input {
  readonly name: string;
  /** How a rule reads it, unless that is by its name. */
  readonly source?: string;
}

export const memoryNames = ({ memory }: Decisions): string[] =>
  Array.from({ length: memory }, (_, i) => `memory${i + 1}`);

/** Energy, then the memory, then each sense's readings. */
export function inputsOf(decisions: Decisions, makeup: Makeup): Input[] {
  const readings = makeup
    .all(Sense)
    .flatMap(({ name, length, labels }) =>
      Array.from({ length }, (_, i) => ({ name: labels?.[i] ?? `${name}${i}`, source: `reading(${name}, ${i})` })),
    );
  return [...['energy', ...memoryNames(decisions)].map((name) => ({ name })), ...readings];
}

/** One tree each. */
export function outputsOf(decisions: Decisions): string[] {
  const { spawns, fires } = decisions;
  return ['turn', 'thrust', ...(spawns ? ['spawn'] : []), ...(fires ? ['fire'] : []), ...memoryNames(decisions)];
}
