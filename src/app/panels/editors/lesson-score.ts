import { grouped } from '../../../../engine/base/limits.ts';
import type { LessonProgress } from '../../../sandbox/queries/lesson.ts';
import { formatMeasure } from '../../../sandbox/queries/measures.ts';
import type { Session } from '../../player/connection.ts';
import { byId, setText } from '../../shell/dom.ts';
import { Poll } from '../../shell/poll.ts';
import type { Status } from '../../worker/protocol.ts';

/** `graded` is the lesson as it stood at its deadline: null if there was none then, and undefined until that is known. */
function verdictOf({ ticks, pass, passed }: LessonProgress, tick: number, graded?: LessonProgress | null): string {
  const [deadline, mark] = [`tick ${grouped(ticks)}`, `pass mark is ${grouped(pass)}`];
  if (tick < ticks) return `${passed ? 'That is enough so far' : `The ${mark}`}; a grade is taken at ${deadline}.`;
  if (graded === undefined) return `Going back to ${deadline} for the grade…`;
  if (graded === null) return `The lesson was set after ${deadline}, so restart for a grade.`;
  const outcome = graded.score >= pass ? 'That passes.' : `That does not pass: the ${mark}.`;
  return `The grade, taken at ${deadline}, is ${formatMeasure(graded.score)}. ${outcome}`;
}

/** A lesson's goal, its score now, and its grade, which is the score at the deadline. */
export class LessonScore {
  private readonly poll: Poll;
  /** Differs whenever the run's past may have changed. */
  private version = '';
  private graded: { version: string; value: LessonProgress | null } | undefined;
  private unfinished = 0;

  constructor(session: Session) {
    this.poll = new Poll(100, async () => {
      const { version } = this;
      const answer = await session.chart.grade();
      if (answer) this.graded = { version, value: answer.value };
      else this.unfinished++;
    });
  }

  show(status: Status): void {
    const { lesson, tick, run, edits } = status;
    byId('lesson').hidden = !lesson;
    if (!lesson) return;
    const { goal, score, unit, pass, ticks } = lesson;
    this.version = `${run} ${edits}`;
    const known = this.graded?.version === this.version ? this.graded.value : undefined;
    const graded = tick === ticks ? lesson : tick > ticks ? known : undefined;
    if (tick > ticks && graded === undefined) this.poll.refresh(status, this.unfinished);
    setText(byId('lesson-goal'), goal);
    setText(byId('lesson-score'), `Score: ${formatMeasure(score)} ${unit}. ${verdictOf(lesson, tick, graded)}`);
    byId<HTMLProgressElement>('lesson-progress').value = pass > 0 ? (graded?.score ?? score) / pass : 1;
  }
}
