import type { World } from '../../ecs/world.ts';
import type { Program } from '../program.ts';
import { Fault } from './frame.ts';
import { Runner } from './runner.ts';

/** Reads a program that only looks, for up to so many subjects. Where it fails or is not finite, it gives undefined. */
export function readerOf(world: World, program: Program, subjects: number): (subject: number) => number | undefined {
  const runner = new Runner(world, program, { label: 'the formula' }).begin(subjects);
  return (subject) => {
    try {
      const value = runner.read(subject);
      return Number.isFinite(value) ? value : undefined;
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      return undefined;
    }
  };
}
