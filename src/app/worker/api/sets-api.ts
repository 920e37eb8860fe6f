import { InputError } from '../../../../engine/base/errors.ts';
import { fittingSettings } from '../../../sandbox/setup.ts';
import type { OpenRun } from '../open-run.ts';
import { changesTo, presentValues, settingsFor } from '../project/value-sets.ts';
import type { ValueSet } from '../protocol.ts';
import { plainRefusal } from '../refusals.ts';

const LONGEST_NAME = 40;
const MOST_SETS = 50;

/** The project's named sets of values. Each call that replaces or deletes one gives it, so that it can be restored. */
export class SetsApi {
  private readonly openRun: OpenRun;

  constructor(openRun: OpenRun) {
    this.openRun = openRun;
  }

  keep(name: string): ValueSet | undefined {
    if (name.trim() === '' || name.length > LONGEST_NAME)
      throw new InputError(`Give the set a name of up to ${LONGEST_NAME} characters.`);
    return this.put(presentValues(this.openRun.project, name));
  }

  forget(name: string): ValueSet | undefined {
    const old = this.named(name);
    this.store(this.all.filter((set) => set !== old));
    return old;
  }

  /** `opening` is the project that it was taken from. */
  restore(opening: string, set: ValueSet): void {
    if (opening !== this.openRun.opening) throw new InputError('That set belongs to another project.');
    this.put(set);
  }

  /** One step to undo. What needs a restart waits for it. Gives the names of the values that no longer fit. */
  use(name: string): string[] {
    const { openRun } = this;
    const { project, sandbox } = openRun;
    const set = this.named(name);
    if (!set) throw new InputError(`There is no set called ${name}.`);
    const [{ written }, { scenario, added }] = [sandbox, sandbox.setup().blueprint];
    const wanted = settingsFor(set, written);
    const fitting = fittingSettings(scenario, wanted, added);
    const { waiting } = project.notes;
    try {
      const changes = project.holdBack(changesTo(fitting, project, written));
      if (Object.keys(changes).length > 0) openRun.change(undefined, (run) => run.apply({ set: changes }));
    } catch (error) {
      project.notes.waiting = waiting;
      throw plainRefusal(error);
    }
    this.store(this.all);
    return Object.keys(wanted).filter((one) => !Object.hasOwn(fitting, one));
  }

  private get all(): readonly ValueSet[] {
    return this.openRun.project.notes.sets ?? [];
  }

  private named(name: string): ValueSet | undefined {
    return this.all.find((set) => set.name === name);
  }

  private put(set: ValueSet): ValueSet | undefined {
    const old = this.named(set.name);
    if (!old && this.all.length >= MOST_SETS) throw new InputError(`A project keeps at most ${MOST_SETS} sets.`);
    this.store(old ? this.all.map((one) => (one === old ? set : one)) : [...this.all, set]);
    return old;
  }

  private store(sets: readonly ValueSet[]): void {
    this.openRun.project.notes.sets = sets;
    this.openRun.noted();
    this.openRun.stale = true;
  }
}
