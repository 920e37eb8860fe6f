import { InputError } from '../../../../engine/base/errors.ts';
import type { OpenRun } from '../open-run.ts';
import { inOrder, type OtherSide, opposite } from '../project/other-side.ts';
import { restoredProject, savedProject } from '../project/packing.ts';
import type { Differences, Side } from '../protocol.ts';

/** Forks the run into two sides that keep in step. Every other API acts on the one that is selected. */
export class CompareApi {
  private readonly openRun: OpenRun;

  constructor(openRun: OpenRun) {
    this.openRun = openRun;
  }

  /** Side A is a copy of the run as it stands, and the run itself goes on as side B. */
  async fork(): Promise<void> {
    const { openRun } = this;
    const { project, lab } = openRun;
    if (project.other) throw new InputError('The run is forked already. Keep one side first.');
    const { commands } = lab.timeline;
    const copy = await restoredProject(savedProject(project));
    if (openRun.lab !== lab || project.other) return;
    if (lab.timeline.commands === commands) copy.lab.timeline.keyframes.share(lab.timeline.keyframes);
    openRun.setOther({ side: 'A', lab: copy.lab, waiting: copy.notes.waiting, forkedAt: copy.lab.tick });
  }

  select(side: Side): void {
    if (side === this.other.side) this.openRun.swapSides();
  }

  /** Ends the comparison. The other side stays in the charts as an earlier run, and both go to the bin. */
  keep(side: Side): void {
    const { openRun } = this;
    this.select(side);
    openRun.keepVersion('comparison');
    openRun.lab.addEarlierRun(this.other.lab.course, `side ${opposite(side)}`);
    openRun.setOther(undefined);
  }

  /** Nothing if the run is not forked. */
  async differences(): Promise<Differences | undefined> {
    const { differencesOf } = await import('../differences.ts');
    const { lab, other } = this.openRun.project;
    return other && differencesOf(...inOrder(other, lab.sandbox, other.lab.sandbox));
  }

  private get other(): OtherSide {
    const { other } = this.openRun.project;
    if (!other) throw new InputError('Fork the run first.');
    return other;
  }
}
