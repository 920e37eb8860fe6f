/** `--lives`: a row for every creature, in the ALife Data Standard's form. The dead come in the order of their deaths,
 * and then the living. */
import type { Birth, LifeEvent, LifeState } from '../../../sandbox/lineage/lives.ts';
import { birthsOfTheLiving, everyoneAlive, geneColumns, stateOf } from '../../../sandbox/lineage/lives.ts';
import type { Sandbox } from '../../../sandbox/sandbox.ts';
import { rowsOfFile } from './csv-records.ts';
import type { RecordFile } from './record-file.ts';
import { type Cells, SpooledTable } from './spooled-table.ts';

// biome-ignore format: the order of the file's columns
const COLUMNS = [
  'id', 'ancestor_list', 'origin_time', 'destruction_time', 'species', 'born_as', 'cause', 'children', 'generation', 'name',
];

const geneColumn = (name: string): string => (COLUMNS.includes(name) ? `genes.${name}` : name);

function cellsOf(birth: Birth, life: LifeState, death?: { tick: number; cause: string }): Cells {
  const { uid, species, children, generation, name, genes } = life;
  const ancestors = `[${birth.parents.join(',') || 'None'}]`;
  const values = [
    uid,
    ancestors,
    birth.tick,
    death?.tick,
    species,
    birth.species,
    death?.cause,
    children,
    generation,
    name,
  ];
  return [
    ...COLUMNS.map((column, i) => [column, values[i]] as const),
    ...genes.map(([column, value]) => [geneColumn(column), value] as const),
  ];
}

export class LivesTable implements RecordFile {
  readonly path: string;
  isContinued = false;
  holdsAllOfOldFile = false;
  private readonly sandbox: Sandbox;
  private table: SpooledTable;
  /** Those of the living, by uid. */
  private births = new Map<number, Birth>();

  /** `first` is what `LifeEvents.begin` gave. */
  constructor(path: string, sandbox: Sandbox, first: readonly LifeEvent[], goesOn: boolean) {
    this.path = path;
    this.sandbox = sandbox;
    this.table = new SpooledTable(path, COLUMNS);
    if (goesOn) this.takeUpOldFile();
    this.table.addColumns(geneColumns(sandbox.world).map(geneColumn));
    if (this.isContinued) return;
    // A parent that died before a save has no row, and the standard wants one for every ancestor.
    const present = new Set(first.map(({ uid }) => uid));
    this.update(
      first.map((one) =>
        one.is === 'birth' ? { ...one, parents: one.parents.filter((uid) => present.has(uid)) } : one,
      ),
    );
  }

  update(events: readonly LifeEvent[]): void {
    this.table.add(this.rowsOfTheDead(events));
  }

  content(): Iterable<string> {
    return this.table.content(() => this.rowsOfTheLiving());
  }

  close(): void {
    this.table.close();
  }

  private *rowsOfTheDead(events: readonly LifeEvent[]): Generator<Cells> {
    for (const event of events) {
      if (event.is === 'birth') this.births.set(event.uid, event);
      if (event.is !== 'death') continue;
      yield cellsOf(this.births.get(event.uid) as Birth, event, event);
      this.births.delete(event.uid);
    }
  }

  private *rowsOfTheLiving(): Generator<Cells> {
    const { world } = this.sandbox;
    for (const entity of everyoneAlive(world)) {
      const life = stateOf(world, entity);
      yield cellsOf(this.births.get(life.uid) as Birth, life);
    }
  }

  private takeUpOldFile(): void {
    try {
      this.isContinued = this.readOldFile();
    } catch {
      // There is none, or it is something else.
    }
    if (this.isContinued) return;
    this.table.close();
    [this.table, this.births] = [new SpooledTable(this.path, COLUMNS), new Map()];
  }

  /** Takes on what it says up to this tick. It is this run's if those alive then are the living, with their parents. */
  private readOldFile(): boolean {
    const { world } = this.sandbox;
    const living = new Map(birthsOfTheLiving(world).map((birth) => [birth.uid, birth]));
    let [rows, lastUid, isLater, hasHeading] = [0, 0, false, false];
    for (const { text, cells } of rowsOfFile(this.path)) {
      if (!hasHeading) {
        if (COLUMNS.some((column, i) => cells[i] !== column)) return false;
        this.table.addColumns(cells);
        hasHeading = true;
        continue;
      }
      const [id, ancestors, origin, destruction, , species] = cells;
      const [uid, tick] = [Number(id), Number(origin)];
      isLater ||= Math.max(tick, Number(destruction)) > world.tick;
      if (tick > world.tick) continue;
      [rows, lastUid] = [rows + 1, Math.max(lastUid, uid)];
      if (destruction !== '' && Number(destruction) <= world.tick) {
        this.table.addText(text);
        continue;
      }
      const parents = (ancestors.match(/\d+/g) ?? []).map(Number);
      const own = living.get(uid)?.parents;
      if (!own || parents.some((parent) => !own.includes(parent))) return false;
      this.births.set(uid, { uid, tick, species, parents });
    }
    // A table that began at a save lacks some uids, and may lack the last.
    const isWhole = lastUid === world.nextUid - 1 || (rows < lastUid && lastUid < world.nextUid);
    if (!hasHeading || !isWhole || this.births.size !== living.size) return false;
    this.holdsAllOfOldFile = !isLater;
    return true;
  }
}
