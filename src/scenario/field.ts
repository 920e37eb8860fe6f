import { isRecord, type JsonRecord } from '../../engine/base/json.ts';
import type { Conventions } from '../../engine/define/conventions.ts';
import { allConventions } from '../../engine/define/conventions.ts';
import { formatPath, type Path, type Problem } from './problems.ts';
import type { Origin, Scenario } from './scenario.ts';

type Inherited = Pick<Field, 'prefix' | 'conventions'>;

const OUTSIDE: Inherited = { prefix: '', conventions: allConventions(false) };

/** A value in a document, which knows where it was written and under which include's name. */
export class Field {
  readonly value: unknown;
  /** Such as "west/". It goes before every name that the value declares or uses. */
  readonly prefix: string;
  /** Those of the document that it is written in. Settings and commands are in none, and hold to none. */
  readonly conventions: Conventions;
  private readonly parent: Field | undefined;
  private readonly key: string | number | undefined;
  private readonly origins: Scenario['origins'];
  private readonly isMapping: boolean;
  private knownPath: Path | undefined = undefined;

  private constructor(
    value: unknown,
    origins: Scenario['origins'],
    { prefix, conventions }: Inherited,
    parent?: Field,
    key?: Path[0],
  ) {
    this.value = value;
    this.isMapping = !Array.isArray(value) && isRecord(value);
    this.origins = origins;
    this.prefix = prefix;
    this.conventions = conventions;
    this.parent = parent;
    this.key = key;
  }

  static root(value: unknown, origins: Scenario['origins'] = new Map()): Field {
    return new Field(value, origins, OUTSIDE);
  }

  get isAbsent(): boolean {
    return this.value === undefined;
  }

  /** From the outermost document, through any embedded ones. */
  get path(): Path {
    this.knownPath ??= this.parent && this.key !== undefined ? [...this.parent.path, this.key] : [];
    return this.knownPath;
  }

  /** The outermost value that it is part of. */
  get top(): unknown {
    return this.parent ? this.parent.top : this.value;
  }

  /** Whether it was written in a document that the outermost one includes. */
  get isIncluded(): boolean {
    const [section, , key] = this.path;
    return section === 'include' && key === 'scenario';
  }

  /** Whether this was written in the same document as a declaration, such as species.food, or in one that it includes. */
  isBeside(declaration: Field): boolean {
    const { path } = this;
    return declaration.path.slice(0, -2).every((key, i) => key === path[i]);
  }

  get(key: string): Field {
    const value =
      this.isMapping && Object.hasOwn(this.value as object, key) ? (this.value as JsonRecord)[key] : undefined;
    return new Field(value, this.origins, this, this, key);
  }

  entries(): [string, Field][] {
    return this.isMapping ? Object.keys(this.value as object).map((key) => [key, this.get(key)]) : [];
  }

  items(): Field[] {
    return Array.isArray(this.value) ? this.value.map((item, i) => new Field(item, this.origins, this, this, i)) : [];
  }

  withPrefix(prefix: string): Field {
    return new Field(this.value, this.origins, { prefix, conventions: this.conventions }, this.parent, this.key);
  }

  withConventions(conventions: Conventions): Field {
    return new Field(this.value, this.origins, { prefix: this.prefix, conventions }, this.parent, this.key);
  }

  /** `offset` is that of the character at fault, in a value that is text. */
  problem(message: string, offset?: number): Problem {
    const path: Path[0][] = [];
    let origin: Origin | undefined;
    for (let field: Field | undefined = this; field && !origin; field = field.parent) {
      origin = field.origins.get(field.value);
      if (!origin && field.key !== undefined) path.unshift(field.key);
    }
    return { file: origin?.file, ...origin?.locate?.(path, offset), field: formatPath(path) || undefined, message };
  }
}
