/** Giving a world its variables, fields and formulas, when it is made and whenever it is tuned. */

import { holdsAlike, storable, type Variable } from '../define/variable.ts';
import type { World } from '../ecs/world.ts';
import { Runner } from '../language/run/runner.ts';
import { storing } from '../language/run/statements.ts';
import { startOrder } from '../language/starts.ts';
import type { FieldLayer } from '../space/field-layer.ts';
import { openTiles } from '../space/open-tiles.ts';
import { OwnValues } from './own-values.ts';
import type { Plan } from './plan.ts';

/** To be called once a world has its plan, and before anything is born. */
export function bindOwnValues(world: World): void {
  for (const species of world.species) {
    const { vars, formulas } = species.makeup;
    species.own = vars.length + formulas.length > 0 ? new OwnValues(world, species) : undefined;
  }
}

function starterOf(world: World, spec: Variable, count: number): (subject: number) => number | undefined {
  const runner = new Runner(world, spec.start, { label: `the start of ${spec.name}` }).begin(count);
  const toStored = storing(spec.start.root, spec);
  return (subject) => runner.value(subject, toStored);
}

function startField(world: World, field: FieldLayer, before: Variable | undefined): void {
  const { spec, store, blank } = field;
  const tiles = openTiles(world, spec.start.scope);
  const start = starterOf(world, spec, tiles.list.length);
  store.values.forEach((value, tile) => {
    const isKept = before !== undefined && holdsAlike(before, spec, value);
    if (tiles.has(tile)) store.values[tile] = isKept ? storable(spec, value) : (start(tile) ?? blank);
    else if (!isKept) store.values[tile] = blank;
  });
  field.edits++;
}

function sameKind(a: Variable, b: Variable): boolean {
  return (['kind', 'min', 'max', 'whole', 'choices'] as const).every((key) => String(a[key]) === String(b[key]));
}

/** Starts the fields and the world's variables that are new, and holds the rest to any limits that have changed. */
export function startValues(world: World, before?: Plan): void {
  const all = [...world.fields, ...world.variables];
  const earlier = [...(before?.fields ?? []), ...(before?.vars ?? [])];
  for (const name of startOrder(new Map(all.map(({ spec }) => [spec.name, spec.start]))).order) {
    const holder = all.find(({ spec }) => spec.name === name) as (typeof all)[0];
    const old = holder.started ? (earlier.find((one) => one.name === name) ?? holder.spec) : undefined;
    holder.started = true;
    if (old && sameKind(old, holder.spec)) continue;
    if ('edits' in holder) startField(world, holder, old);
    else if (old && holdsAlike(old, holder.spec, holder.store.value))
      holder.store.value = storable(holder.spec, holder.store.value);
    else holder.store.value = starterOf(world, holder.spec, 1)(0) ?? 0;
  }
}
