/** The files of creatures that one run of a sweep leaves. */
import type { Sandbox } from '../../../sandbox/sandbox.ts';
import { backUp, sameContent } from '../backups.ts';
import { writeWhole } from '../files.ts';
import { agentLines } from './agents.ts';
import type { RecordOptions } from './options.ts';
import { RunRecords } from './run-records.ts';

export class SweepRunFiles {
  private readonly options: RecordOptions;
  private run: { readonly sandbox: Sandbox; readonly records: RunRecords } | undefined;

  constructor(options: RecordOptions) {
    this.options = options;
  }

  start(sandbox: Sandbox): void {
    this.run = { sandbox, records: new RunRecords(sandbox, this.options) };
  }

  /** The tick by which `update` must next be called. */
  nextStop(): number {
    const { agentsEvery: every } = this.options;
    return every && this.run ? (Math.floor(this.run.sandbox.tick / every) + 1) * every : Number.POSITIVE_INFINITY;
  }

  update(): void {
    this.run?.records.update();
  }

  /** Nothing more is written. It is for a world that was left in mid-tick. */
  abandon(): void {
    this.run?.records.close();
    this.run = undefined;
  }

  /** Gives a notice for each old file that it has kept. */
  async write(): Promise<string[]> {
    if (!this.run) return [];
    const [{ sandbox, records }, { agents, agentsEvery }] = [this.run, this.options];
    const lastAgents = agents && !agentsEvery ? [{ path: agents, content: () => agentLines(sandbox) }] : [];
    const notices: string[] = [];
    try {
      for (const file of [...records.files, ...lastAgents]) {
        await writeWhole(file.path, file.content(), async (old, next) => {
          if (!(await sameContent(old, next)))
            notices.push(`The old ${file.path} is kept as ${old}${await backUp(old)}.`);
        });
      }
    } finally {
      this.abandon();
    }
    return notices;
  }
}
