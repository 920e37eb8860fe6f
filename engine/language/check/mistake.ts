/** Something wrong at one place in a program's text. */
export class Mistake extends Error {
  readonly offset: number;
  /** A name that is not known, with those that are, so that the nearest can be offered. */
  readonly unknown: { readonly name: string; readonly among: readonly string[] } | undefined;

  constructor(offset: number, message: string, unknown?: Mistake['unknown']) {
    super(message);
    this.offset = offset;
    this.unknown = unknown;
  }
}

export function unknownName(offset: number, what: string, name: string, among: Iterable<string>): Mistake {
  return new Mistake(offset, `there is no ${what} called ${JSON.stringify(name.slice(0, 64))}`, {
    name,
    among: [...new Set(among)],
  });
}
