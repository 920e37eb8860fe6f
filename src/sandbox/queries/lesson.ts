/** A lesson's score. It is read from running totals that saves and checkpoints keep, so it has no state of its own. */

import type { World } from '../../../engine/ecs/world.ts';
import { NamedValues, TAKEN_FROM } from '../../../engine/state/named-values.ts';
import type { Lesson } from '../../scenario/sections/lesson.ts';
import { measured } from './expressions.ts';

export interface LessonProgress extends Pick<Lesson, 'goal' | 'species' | 'ticks' | 'pass'> {
  /** So far. A graded run takes it at `ticks`. */
  readonly score: number;
  /** What the score counts, in a few words. */
  readonly unit: string;
  readonly passed: boolean;
}

function scoreOf(world: World, { species: name, score, from, program }: Lesson): [score: number, unit: string] {
  if (program) return [Number(measured(world, program)) || 0, score];
  const species = world.speciesNamed(name);
  const values = new NamedValues(world, species);
  const read = (value: string): number => Number(values.total(value) ?? 0);
  if (score === 'lifespan') return [read('meanTicksLived'), 'ticks lived'];
  if (score === 'population') return [read('count'), 'alive'];
  if (score !== 'intake') return [read(score), score];
  const givers = from ?? world.species.map((one) => one.name).filter((giver) => giver !== name);
  const intake = givers.reduce((sum, giver) => sum + read(TAKEN_FROM + giver), 0) / species.makeup.worth;
  return [intake, `energy from ${from?.join(', ') ?? 'others'}`];
}

export function progressOf(world: World, lesson: Lesson): LessonProgress {
  const { goal, species, ticks, pass } = lesson;
  const [score, unit] = scoreOf(world, lesson);
  return { goal, species, ticks, pass, score, unit, passed: score >= pass };
}
