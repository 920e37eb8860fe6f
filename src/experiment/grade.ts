/** Scoring one script on a lesson, over several seeds. */
import { InputError } from '../../engine/base/errors.ts';
import type { LessonProgress } from '../sandbox/queries/lesson.ts';
import { Sandbox } from '../sandbox/sandbox.ts';
import { isRunFault } from '../sandbox/stops.ts';
import type { Scenario, Settings } from '../scenario/scenario.ts';

export interface GradeOptions {
  readonly seeds: readonly number[];
  /** In place of the lesson's own. */
  readonly ticks?: number;
  readonly set?: Settings;
  /** For a host that runs the ticks under a watchdog. */
  step?(sandbox: Sandbox, ticks: number): Promise<void>;
}

export interface Grade {
  /** One for each seed, up to any at which the script failed. */
  readonly scores: readonly number[];
  /** How many of them reach the pass mark. */
  readonly passes: number;
  /** Absent if the script failed. */
  readonly mean?: number;
  readonly failure?: string;
}

/** The lesson at tick 0, before it has a script. Throws an InputError if the scenario is none. */
export async function startLesson(
  scenario: Scenario,
  seed: number,
  set?: Settings,
): Promise<[Sandbox, LessonProgress]> {
  if (scenario.run) throw new InputError('a save cannot be graded; give the scenario that it began from');
  const sandbox = await Sandbox.create(scenario, { seed, set });
  const { lesson } = sandbox;
  if (!lesson) throw new InputError(`${sandbox.presentation.name} is no lesson: its file has no lesson section`);
  return [sandbox, lesson];
}

/** A failure of the script or of a rule is part of the grade, and is not thrown. A rule's `stop()` ends a seed's run. */
export async function gradeScript(
  scenario: Scenario,
  script: { readonly name: string; readonly source: string },
  { seeds, ticks, set, step = async (sandbox, count) => sandbox.step(count) }: GradeOptions,
): Promise<Grade> {
  const scores: number[] = [];
  let passes = 0;
  for (const seed of seeds) {
    const [sandbox, lesson] = await startLesson(scenario, seed, set);
    try {
      await sandbox.giveScript(lesson.species, script);
      await step(sandbox, ticks ?? lesson.ticks);
    } catch (error) {
      if (!(error instanceof InputError || isRunFault(error))) throw error;
      return {
        scores,
        passes,
        failure: error instanceof InputError ? error.message : `seed ${seed}: ${error.message}`,
      };
    }
    const { score, passed } = sandbox.lesson ?? lesson;
    scores.push(score);
    if (passed) passes++;
  }
  return { scores, passes, mean: scores.reduce((sum, score) => sum + score, 0) / scores.length };
}
