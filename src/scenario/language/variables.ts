/** Variables and fields with their starts, once all the names that those can read are known. */

import { parseColour } from '../../../engine/base/colour.ts';
import { compareText, isRecord, type Json } from '../../../engine/base/json.ts';
import { grouped, LIMITS } from '../../../engine/base/limits.ts';
import { choice, colour, flag, fraction, type Param, quantity, text } from '../../../engine/define/params.ts';
import type { ShownValue, ValueKind, Variable } from '../../../engine/define/variable.ts';
import { isFormula, programOf } from '../../../engine/language/check/check.ts';
import { constant, node, typeOf } from '../../../engine/language/check/checker.ts';
import { FLAG, type Node, NUMBER, type Program, SELF, TILE } from '../../../engine/language/program.ts';
import { startOrder } from '../../../engine/language/starts.ts';
import type { FieldSpec } from '../../../engine/run/plan.ts';
import { tilesAcross } from '../../../engine/space/space.ts';
import type { Field } from '../field.ts';
import { localName } from '../names.ts';
import type { Declared } from './declared.ts';
import { meaningsOf, type Names, type ProgramOptions, programAt, vocabularyOf } from './vocabulary.ts';

export const SPREADING = {
  diffuse: fraction({
    default: 0,
    about: 'The share that each tile gives away in a tick, an eighth to each neighbour',
  }),
  decay: fraction({ default: 0, about: 'The share that each tile then loses' }),
};
export const RAMP = colour({
  about: 'The colour in which it is drawn. A list is a ramp from low to high, or has one for each choice',
});

/** What a value of a variable must be, where it is written plainly. */
export function paramFor({ kind, choices }: ValueKind, about = ''): Param<ShownValue> {
  return choices ? choice(choices, { about }) : kind === 'switch' ? flag({ about }) : quantity({ about });
}

type Where = Pick<ProgramOptions, 'subject' | 'kinds' | 'timing'>;

function plainValue({ context }: Names, field: Field, holds: ValueKind, { timing }: Where): Node | undefined {
  const value = field.value == null ? (holds.choices?.[0] ?? 0) : context.value(field, paramFor(holds), timing);
  return value === undefined ? undefined : constant(0, value);
}

/** Digits stand for themselves, and any other character for 0 or the first choice, unless `values` has it. */
function mapStart(names: Names, start: Field, holds: ValueKind, where: Where): Node | undefined {
  const { context } = names;
  const lines = context
    .literal(start.get('map'), text({ about: '' }))
    ?.replace(/\n+$/, '')
    .split('\n');
  const key = new Map(
    [...(context.fields(start.get('values'))?.entries ?? [])].map(([mark, field]) => [
      mark,
      plainValue(names, field, holds, where)?.value,
    ]),
  );
  const blank = constant(0, holds.choices?.[0] ?? 0).value as number;
  const widest = (lines ?? []).reduce((most, line) => Math.max(most, [...line].length), 0);
  if (!lines || widest === 0 || widest * lines.length > LIMITS.values)
    return (
      lines && context.complain(start.get('map'), `expected from 1 to ${grouped(LIMITS.values)} characters, in rows`)
    );
  const valueFor = (mark = ''): number => key.get(mark) ?? (/\d/.test(mark) && !holds.choices ? Number(mark) : blank);
  const rows = lines
    .map((line) => [...line])
    .map((marks) => Array.from({ length: widest }, (_, i) => valueFor(marks[i])));
  return node('textMap', 0, typeOf(holds), [], { rows });
}

function areaStart(names: Names, start: Field, holds: ValueKind, where: Where): Node | undefined {
  const area = names.regions.area(isRecord(start.value) ? start.get('in') : start, 'founders');
  if (holds.choices && start.get('value').isAbsent)
    return names.context.complain(start, 'say what those tiles start at, with value:');
  const inside = start.get('value').isAbsent ? constant(0, 1) : plainValue(names, start.get('value'), holds, where);
  const outside = plainValue(names, start.get('elsewhere'), holds, where);
  const test = node('inside', 0, FLAG, [node('local', 0, TILE, [], { slot: SELF })], { area });
  return area && inside && outside && node('?', 0, typeOf(holds), [test, inside, outside]);
}

/** A start, or a value that a placement gives in place of one. */
export function readStart(names: Names, start: Field, holds: ValueKind, where: Where): Program | undefined {
  const { context } = names;
  const options = { ...where, use: 'formula', wanted: typeOf(holds) } as const;
  if (isFormula(start.value)) return programAt(names, start, options);
  const isDrawn = where.subject === 'tile' && isRecord(start.value);
  const isMap = isDrawn && !start.get('map').isAbsent;
  if (isDrawn)
    context.refuseOthers(
      { home: start, entries: new Map(start.entries()) },
      isMap ? ['map', 'values'] : ['in', 'value', 'elsewhere', 'map'],
    );
  const isRegion =
    where.subject === 'tile' && !holds.choices && names.regions.names.includes(start.prefix + start.value);
  const root = (isMap ? mapStart : isDrawn || isRegion ? areaStart : plainValue)(names, start, holds, where);
  const setting = {
    ...options,
    source: '',
    together: false,
    kinds: [],
    vocabulary: vocabularyOf(names, start, options),
  };
  return root && programOf(root, setting, (root.value ?? root) as Json, () => start.problem(''));
}

/** Complains of starts that read one another, at the first of them. */
export function refuseCircle(
  { context }: Names,
  starts: ReadonlyMap<string, Program>,
  fieldOf: (name: string) => Field,
): void {
  const { circle } = startOrder(starts);
  if (circle) context.complain(fieldOf(circle[0]), `these read one another in a circle: ${circle.join(' -> ')}`);
}

function refuseClash(names: Names, { name, field }: Declared, own: number): void {
  const local = localName(name);
  const other = meaningsOf(names, field.prefix + local)[own];
  const what = other
    ? other.what === 'kind'
      ? 'species'
      : other.what
    : [...names.speciesTable.tags.values()].flat().includes(local) && 'tag';
  if (what) names.context.complain(field, `two values are called ${local}: this, and a ${what}. Rename one`);
}

/** In name order. Those that are faulty are left out. */
export function readVariables(names: Names, declared: Iterable<Declared>, where: Where): Variable[] {
  return [...declared]
    .sort((a, b) => compareText(a.name, b.name))
    .flatMap((one) => {
      refuseClash(names, one, +(where.subject !== 'creature'));
      const start = readStart(names, one.start, one.holds, where);
      return start ? [{ ...one.holds, name: one.name, start, look: one.look }] : [];
    });
}

function readColours({ context }: Names, field: Field, { choices }: ValueKind): number[] | undefined {
  if (field.isAbsent) return undefined;
  const written = Array.isArray(field.value) ? field.items() : [field];
  if (written.length === 0 || (choices && Array.isArray(field.value) && written.length !== choices.length))
    return context.complain(
      field,
      choices ? `expected a colour for each of its ${choices.length} choices` : 'expected a colour, or a list of them',
    );
  return written.map((one) => parseColour(context.value(one, RAMP) ?? 'white'));
}

function asField(names: Names, variable: Variable): FieldSpec {
  const { context, values } = names;
  const { field, holds } = values.fields.get(variable.name) as Declared;
  const formulas = new Map<string, Field>();
  const own = { home: field, entries: new Map(field.entries().filter(([key]) => key in SPREADING)) };
  const canSpread = holds.kind === 'number';
  const defaults = context.defaults.length;
  const shares = canSpread
    ? context.record(own, SPREADING, { address: `fields.${variable.name}`, formulas })
    : undefined;
  // A field may be written as its start alone, which leaves no room for them.
  context.defaults.length = defaults;
  if (!canSpread && own.entries.size > 0)
    context.complain(field, `only a number can diffuse or decay, and this is a ${holds.kind}`);
  const [diffuse, decay] = (['diffuse', 'decay'] as const).map((key) => {
    const formula = formulas.get(key)?.withPrefix(field.prefix);
    const program =
      formula && programAt(names, formula, { subject: 'tile', use: 'formula', timing: 'live', wanted: NUMBER });
    return program ?? shares?.[key] ?? 0;
  });
  return {
    ...variable,
    diffuse,
    decay,
    look: { ...variable.look, colours: readColours(names, field.get('colour'), holds) },
  };
}

export function readWorldValues(names: Names): { fields: FieldSpec[]; vars: Variable[] } {
  const { context, regions, values } = names;
  const [first] = values.fields.values();
  if (first && regions.needTiles(first.field) && regions.world) {
    const { width, height, tileSize } = regions.world;
    const bytes = 8 * values.fields.size * tilesAcross(width, tileSize) * tilesAcross(height, tileSize);
    if (bytes > LIMITS.fieldBytes)
      context.complain(
        first.field,
        `the fields would take ${grouped(Math.ceil(bytes / 1e6))} MB, which is over the limit of ${LIMITS.fieldBytes / 1e6} MB`,
      );
  }
  const fields = readVariables(names, values.fields.values(), { subject: 'tile', timing: 'founders' }).map((one) =>
    asField(names, one),
  );
  const vars = readVariables(names, values.vars.values(), { subject: 'world', timing: 'founders' });
  const starts = new Map([...fields, ...vars].map(({ name, start }) => [name, start]));
  refuseCircle(names, starts, (name) => ((values.fields.get(name) ?? values.vars.get(name)) as Declared).field);
  return { fields, vars };
}
