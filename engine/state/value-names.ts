/** Gives out the names in one list of values. The first to ask for a name has it. */
export class ValueNames {
  /** A sentence for each name that was asked for twice. */
  readonly clashes: string[] = [];
  private readonly what: string;
  private readonly owners = new Map<string, string>();
  private readonly renamed = new Set<string>();

  /** `what` is such as "measure of animal". The `reserved` names are the engine's own. */
  constructor(what: string, reserved: Iterable<string>) {
    this.what = what;
    for (const name of reserved) this.owners.set(name, '');
  }

  /** The name by which a component's value goes: its own if that is free, and otherwise "component.name". */
  give(owner: string, name: string): string {
    const holder = this.owners.get(name);
    if (holder === undefined) this.owners.set(name, owner);
    if (holder === undefined || holder === owner) return name;
    const full = `${owner}.${name}`;
    if (!this.renamed.has(full))
      this.clashes.push(`There is already a ${this.what} called ${name}, so that of ${owner} goes by ${full}.`);
    this.renamed.add(full);
    return full;
  }
}
