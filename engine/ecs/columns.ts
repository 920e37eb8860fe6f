import type { NumericArray, NumericType } from '../base/arrays.ts';
import { ARRAY_TYPES } from '../base/arrays.ts';
import type { Json } from '../base/json.ts';
import { LIMITS } from '../base/limits.ts';
import { type Allocation, Allocator } from '../memory/allocator.ts';

/** One declaration that drives storage, saves, the hash and `agents()`. Every column is 0, or empty, at birth. */
export interface ColumnSpec {
  /** A `json` column is a map from entity to a value that is replaced whole and never changed in place. */
  readonly type: NumericType | 'json';
  /** How `agents()` shows it: not at all, as true or false, or as one of these labels. A plain value otherwise. */
  readonly shown?: 'never' | 'flag' | readonly string[];
  /** A `record` is saved but not hashed, as it decides nothing. A `derived` column is rebuilt at a restore. */
  readonly keeps?: 'record' | 'derived';
}

export type ColumnSpecs = Readonly<Record<string, ColumnSpec>>;

interface ArrayOf {
  f64: Float64Array;
  i32: Int32Array;
  u32: Uint32Array;
  u8: Uint8Array;
  json: Map<number, Json>;
}

/** A component's arrays, indexed by entity. A birth may replace them, so do not hold one across a birth. */
export type Store<C extends ColumnSpecs = ColumnSpecs> = { -readonly [K in keyof C]: ArrayOf[C[K]['type']] };

export interface Column {
  /** "component.column", as it is known in saves. */
  readonly id: string;
  readonly name: string;
  readonly spec: ColumnSpec;
  values: NumericArray | Map<number, Json>;
}

interface Declaration<C extends ColumnSpecs> {
  readonly name: string;
  readonly columns: C;
}

export function clearEntity(columns: readonly Column[], entity: number): void {
  for (const { values } of columns) {
    if (values instanceof Map) values.delete(entity);
    else values[entity] = 0;
  }
}

const LARGE = 65_536;
/** Every column's length is a multiple of this, so that a kernel can take it in whole rows. */
export const ENTITIES_A_ROW = 128;

/** All the columns of one world. A store is made at first use, and is also the object that bitECS knows it by. */
export class Storage {
  capacity = 256;
  /** @internal It holds the rest of the world's arrays too. */
  readonly allocator = new Allocator();
  private highest = 0;
  private readonly allocations: Allocation[] = [];
  private readonly columns: Column[] = [];
  private readonly tables = new Map<Declaration<ColumnSpecs>, { store: Store; columns: Column[] }>();

  store<C extends ColumnSpecs>(component: Declaration<C>): Store<C> {
    return this.table(component).store as Store<C>;
  }

  columnsOf(component: Declaration<ColumnSpecs>): readonly Column[] {
    return this.table(component).columns;
  }

  /** Gives an entity that bitECS has just made a blank entry in every column. */
  admit(entity: number): void {
    // bitECS reuses numbers, and this one may have belonged to a species with other columns.
    if (entity <= this.highest) clearEntity(this.columns, entity);
    else this.highest = entity;
    if (entity >= this.capacity) this.growFor(entity);
  }

  /** @internal Makes room at once for so many more, where it would otherwise be made in steps that each leave a copy behind. */
  expect(entities: number): void {
    const last = Math.min(this.highest + entities, LIMITS.entities);
    // A kernel would have the arrays moved later, and a large world would then hold two copies for a while.
    if (last >= LARGE) this.allocator.share();
    if (last >= this.capacity) this.growFor(last);
  }

  private growFor(entity: number): void {
    // Room that is never written takes no memory, whereas an array that has been replaced does.
    const wanted = Math.max(Math.min(4 * entity, LIMITS.entities), entity + Math.min(entity, LARGE));
    this.capacity = ENTITIES_A_ROW * Math.ceil(wanted / ENTITIES_A_ROW);
    for (const allocation of this.allocations) allocation.resize(this.capacity, this.highest + 1);
  }

  private table(component: Declaration<ColumnSpecs>): { store: Store; columns: Column[] } {
    const known = this.tables.get(component);
    if (known) return known;
    const store: Store = {};
    const columns = Object.entries(component.columns).map(([name, spec]): Column => {
      const column: Column = { id: `${component.name}.${name}`, name, spec, values: new Map() };
      const hold = (values: Column['values']): void => {
        store[name] = column.values = values;
      };
      if (spec.type === 'json') hold(column.values);
      else this.allocations.push(this.allocator.allocate<NumericArray>(ARRAY_TYPES[spec.type], this.capacity, hold));
      return column;
    });
    const table = { store, columns };
    this.columns.push(...columns);
    this.tables.set(component, table);
    return table;
  }
}
