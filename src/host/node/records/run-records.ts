/** The files that are gathered while one run goes on. */
import { LifeEvents } from '../../../sandbox/lineage/lives.ts';
import type { Sandbox } from '../../../sandbox/sandbox.ts';
import { AgentsOverTime } from './agents-over-time.ts';
import { LivesTable } from './lives-table.ts';
import { type RecordOptions, requireTreeSpecies } from './options.ts';
import type { RecordFile } from './record-file.ts';
import { TreeFile } from './tree-file.ts';

export class RunRecords {
  readonly files: RecordFile[] = [];
  private readonly events: LifeEvents | undefined;

  /** With `goesOn`, a run from a save takes up the files that its earlier stretch left. */
  constructor(sandbox: Sandbox, options: RecordOptions, { goesOn = false } = {}) {
    const { agents, agentsEvery, lives, newick, newickSpecies } = options;
    requireTreeSpecies(sandbox, options);
    const takesUp = goesOn && sandbox.tick > 0;
    this.events = lives || newick ? new LifeEvents(sandbox) : undefined;
    const first = this.events?.begin() ?? [];
    if (lives) this.files.push(new LivesTable(lives, sandbox, first, takesUp));
    if (newick) this.files.push(new TreeFile(newick, sandbox, first, takesUp, newickSpecies));
    if (agents && agentsEvery) this.files.push(new AgentsOverTime(agents, sandbox, agentsEvery, takesUp));
  }

  /** To be called between ticks: often, at each multiple of `agentsEvery`, and before any file's content is asked for. */
  update(): void {
    const events = this.events?.take() ?? [];
    for (const file of this.files) file.update(events);
  }

  close(): void {
    for (const file of this.files) file.close();
  }
}
