/** A lesson's score. It is read from running totals that saves and checkpoints keep, so it has no state of its own. */
import { reportLedger } from '../../../engine/ecs/ledger.ts';
import type { Species } from '../../../engine/ecs/species.ts';
import type { World } from '../../../engine/ecs/world.ts';
import type { Lesson } from '../../scenario/sections/lesson.ts';

export interface LessonProgress extends Pick<Lesson, 'goal' | 'species' | 'ticks' | 'pass'> {
  /** So far. A graded run takes it at `ticks`. */
  readonly score: number;
  /** What the score counts, in a few words. */
  readonly unit: string;
  readonly passed: boolean;
}

function lifespan(world: World, species: Species): number {
  const lived = species.living().reduce((sum, entity) => sum + world.ageOf(entity), species.totals.lifespans);
  return species.made === 0 ? 0 : lived / species.made;
}

function intake(world: World, { name, makeup }: Species, givers: readonly string[] | undefined): number {
  const flows = reportLedger(world).transfers.filter(
    ({ from, to }) => to === name && (givers?.includes(from) ?? from !== name),
  );
  return flows.reduce((sum, { amount }) => sum + amount, 0) / makeup.worth;
}

function scoreOf(world: World, { species: name, score, from }: Lesson): [score: number, unit: string] {
  const species = world.speciesNamed(name);
  if (score === 'lifespan') return [lifespan(world, species), 'ticks lived'];
  if (score === 'population') return [species.count, 'alive'];
  return [intake(world, species, from), `energy from ${from?.join(', ') ?? 'others'}`];
}

export function progressOf(world: World, lesson: Lesson): LessonProgress {
  const { goal, species, ticks, pass } = lesson;
  const [score, unit] = scoreOf(world, lesson);
  return { goal, species, ticks, pass, score, unit, passed: score >= pass };
}
