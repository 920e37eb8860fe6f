/** `--agents` with `--agents-every`: every entity at the start, at each multiple of an interval, and at the end. */
import { isRecord } from '../../../../engine/base/json.ts';
import type { Agent } from '../../../sandbox/queries/agents.ts';
import type { Sandbox } from '../../../sandbox/sandbox.ts';
import { DECLARED, OF_THE_RUN, variablesOf } from './agents.ts';
import { rowsOfFile } from './csv-records.ts';
import type { RecordFile } from './record-file.ts';
import { type Cells, SpooledTable } from './spooled-table.ts';

const COLUMNS = ['tick', 'seed', 'uid', 'species', 'x', 'y', 'heading', 'energy', 'age'];

function cellsOf(agent: Agent, { tick, seed }: Sandbox): Cells {
  const fields = Object.entries({ ...agent, tick, seed }).filter(
    ([name]) => !DECLARED.includes(name) || !isRecord(agent[name]),
  );
  const isTaken = (name: string): boolean => Object.hasOwn(agent, name) || OF_THE_RUN.includes(name);
  return [
    ...fields,
    ...variablesOf(agent).map(([name, value]) => [isTaken(name) ? `vars.${name}` : name, value] as const),
  ];
}

export class AgentsOverTime implements RecordFile {
  readonly path: string;
  isContinued = false;
  holdsAllOfOldFile = false;
  private readonly sandbox: Sandbox;
  private readonly every: number;
  private table: SpooledTable;
  private lastTick = -1;

  constructor(path: string, sandbox: Sandbox, every: number, goesOn: boolean) {
    this.path = path;
    this.sandbox = sandbox;
    this.every = every;
    this.table = new SpooledTable(path, COLUMNS);
    if (goesOn) this.takeUpOldFile();
    if (this.isContinued) this.update();
    else this.addRows();
  }

  update(): void {
    const { tick } = this.sandbox;
    if (tick > this.lastTick && tick % this.every === 0) this.addRows();
  }

  content(): Iterable<string> {
    return this.table.content(() => (this.sandbox.tick > this.lastTick ? this.rows() : []));
  }

  close(): void {
    this.table.close();
  }

  private *rows(): Generator<Cells> {
    for (const agent of this.sandbox.eachAgent()) yield cellsOf(agent, this.sandbox);
  }

  private addRows(): void {
    this.table.add(this.rows());
    this.lastTick = this.sandbox.tick;
  }

  private takeUpOldFile(): void {
    try {
      this.isContinued = this.readOldFile();
    } catch {
      // There is none, or it is something else.
    }
    if (this.isContinued) return;
    this.table.close();
    this.table = new SpooledTable(this.path, COLUMNS);
  }

  /** Takes on its rows from before this tick. It is this run's if its rows of this tick show the world as it is. */
  private readOldFile(): boolean {
    const { sandbox } = this;
    const agents: Iterator<Agent, undefined> = sandbox.eachAgent()[Symbol.iterator]();
    let [earlier, isLater, hasHeading] = [0, false, false];
    for (const { text, cells } of rowsOfFile(this.path)) {
      const [tick, , uid, , x, y, , energy] = cells.map(Number);
      if (!hasHeading) {
        if (COLUMNS.some((column, i) => cells[i] !== column)) return false;
        this.table.addColumns(cells);
        hasHeading = true;
      } else if (tick < sandbox.tick) {
        this.table.addText(text);
        earlier++;
      } else if (tick === sandbox.tick) {
        const agent = agents.next().value;
        if (agent?.uid !== uid || agent.x !== x || agent.y !== y || agent.energy !== energy) return false;
      } else isLater = true;
    }
    if (earlier === 0 || !agents.next().done) return false;
    this.holdsAllOfOldFile = !isLater;
    return true;
  }
}
