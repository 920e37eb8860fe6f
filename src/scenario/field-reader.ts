import { isRecord } from '../../engine/base/json.ts';
import type { Param } from '../../engine/define/params.ts';
import { checkValue } from './check-value.ts';
import type { Field } from './field.ts';
import { NAME, NAME_RULE } from './names.ts';
import type { Problem } from './problems.ts';
import { show, suggest } from './problems.ts';
import { type Pieces, Reuse } from './reuse.ts';

/** The fields of one mapping, which inheritance may have gathered from several. */
export interface Fields {
  /** Where a missing field would be written. */
  readonly home: Field;
  readonly entries: ReadonlyMap<string, Field>;
}

/** Checks the form of fields. It gathers every problem, and a method returns undefined where it has met one. */
export class FieldReader {
  readonly problems: Problem[] = [];
  readonly warnings: Problem[] = [];
  /** Borrowed declarations whose name was taken, by kind and name. That is a fault only if their own file uses them. */
  readonly shadowed: { readonly what: string; readonly name: string; readonly field: Field }[] = [];
  /** An include could not be read, so an unknown name may be no mistake. */
  incomplete = false;
  /** There were problems before the measures were read. */
  faultyPlan = false;
  readonly reuse: Reuse<this>;

  /** `earlier` are the pieces of the same document under other settings. */
  constructor(earlier?: Pieces) {
    this.reuse = new Reuse(this, earlier);
  }

  complain(field: Field, message: string): undefined {
    this.problems.push(field.problem(message));
    return undefined;
  }

  /** For what can run, but will not do what its author is likely to have meant. */
  warn(field: Field, message: string): void {
    const warning = field.problem(message);
    this.reuse.note(({ warnings }) => warnings.push(warning));
  }

  shadow(what: string, name: string, field: Field): void {
    this.reuse.note(({ shadowed }) => shadowed.push({ what, name, field }));
  }

  unknown(field: Field, what: string, name: string, valid: Iterable<string>): undefined {
    if (this.incomplete) return undefined;
    const { prefix } = field;
    const local = [...valid].map((known) => (known.startsWith(prefix) ? known.slice(prefix.length) : known));
    return this.complain(field, `there is no ${what} called ${show(name)}. ${suggest(name, local)}`);
  }

  /** Call on each use of a name. */
  refuseShadowed(use: Field, what: string, name: string): void {
    if (!this.shadowed.some((one) => one.what === what && one.name === name && use.isBeside(one.field))) return;
    this.complain(use, `two ${what} declarations are called "${name}"; rename one, or name an include with as:`);
  }

  isName(field: Field, name: string): boolean {
    if (!NAME.test(name)) this.complain(field, `expected a name of ${NAME_RULE}, but found ${show(name)}`);
    return NAME.test(name);
  }

  /** An absent or empty value counts as a mapping with no fields. */
  fields(field: Field, expects = 'fields, each written as name: value'): Fields | undefined {
    if (isRecord(field.value) || field.value == null) return { home: field, entries: new Map(field.entries()) };
    return this.complain(field, `expected ${expects}, but found ${show(field.value)}`);
  }

  /** The entries of a section that declares things by name. */
  declarations(section: Field, skip?: (name: string) => boolean): [string, Field][] {
    return [...(this.fields(section)?.entries ?? [])].filter(
      ([name, field]) => !skip?.(name) && this.isName(field, name),
    );
  }

  list(field: Field): Field[] {
    if (field.value != null && !Array.isArray(field.value)) {
      this.complain(field, `expected a list, but found ${show(field.value)}`);
    }
    return field.items();
  }

  refuseOthers({ entries }: Fields, allowed: readonly string[], what = 'field', more = ''): boolean {
    const others = [...entries].filter(([key]) => !allowed.includes(key));
    for (const [key, field] of others) {
      const afterComma = /^\d+$/.test(key) && field.value === null;
      const advice = afterComma ? 'If it follows a decimal comma, write a point.' : suggest(key, allowed);
      this.complain(field, `unknown ${what} ${show(key)}. ${advice}${advice.startsWith('Did') ? '' : more}`);
    }
    return others.length === 0;
  }

  /** Checks a field in which "$name" is only text. */
  literal<T>(field: Field, param: Param<T>): T | undefined {
    if (field.isAbsent && (param.optional || param.default !== undefined)) return param.default;
    const checked = checkValue(param, field.value);
    return 'value' in checked ? checked.value : this.complain(field, checked.complaint);
  }
}
