import { compareText } from '../../../engine/base/json.ts';
import type { Makeup } from '../../../engine/define/makeup.ts';
import type { Field } from '../field.ts';
import type { FieldReader } from '../field-reader.ts';

export function speciesPiece(name: string): string {
  return `the species ${name}`;
}

/** The scenario's species, to be looked up by name or tag. What is not found is reported to the context. */
export class SpeciesTable {
  /** Those that take part, by full name. One whose description was faulty is there, but undefined. */
  readonly makeups: Map<string, Makeup | undefined>;
  /** By full name, of every species declared, whether or not it takes part. */
  readonly tags: ReadonlyMap<string, readonly string[]>;
  private readonly context: FieldReader;

  constructor(context: FieldReader, { makeups, tags }: Pick<SpeciesTable, 'makeups' | 'tags'>) {
    this.context = context;
    this.makeups = makeups;
    this.tags = tags;
  }

  /** In name order. */
  get sound(): Makeup[] {
    return [...this.makeups.values()]
      .filter((makeup) => makeup !== undefined)
      .sort((a, b) => compareText(a.name, b.name));
  }

  one(field: Field, name: string): Makeup | undefined {
    const full = this.fullName(field, name);
    if (full !== undefined) this.context.reuse.read(speciesPiece(full));
    if (full !== undefined && this.makeups.has(full)) return this.makeups.get(full);
    if (full !== undefined)
      return this.context.complain(field, `"${name}" is not among the species that its include lists`);
    return this.context.unknown(field, 'species', name, this.makeups.keys());
  }

  /** The full names of the species meant by some names and tags, in name order. */
  select(field: Field, words: readonly string[]): string[] {
    const chosen = new Set<string>();
    for (const word of words) {
      const full = this.fullName(field, word);
      const meant = [...this.tags.keys()].filter((name) => name === full || this.tags.get(name)?.includes(word));
      if (meant.length === 0)
        this.context.unknown(
          field,
          'species or tag',
          word,
          new Set([...this.makeups.keys(), ...[...this.tags.values()].flat()]),
        );
      for (const name of meant) chosen.add(name);
    }
    return [...chosen].filter((name) => this.makeups.has(name)).sort(compareText);
  }

  /** A name is looked for in its own scenario first, and then in those that include it. A leading slash skips to the outermost. */
  fullName({ prefix }: Field, name: string, among: { has(name: string): boolean } = this.tags): string | undefined {
    if (name.startsWith('/')) return among.has(name.slice(1)) ? name.slice(1) : undefined;
    for (let scope = prefix; ; scope = scope.slice(0, scope.lastIndexOf('/', scope.length - 2) + 1)) {
      if (among.has(scope + name)) return scope + name;
      if (scope === '') return undefined;
    }
  }
}
