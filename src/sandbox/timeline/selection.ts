import { NOBODY } from '../../../engine/define/core.ts';
import type { Observer, World } from '../../../engine/ecs/world.ts';
import { type Inspection, inspect } from '../queries/inspection.ts';
import type { SandboxView } from '../view.ts';

/** Follows one creature: on to a daughter when it divides, and to its last values when it dies. */
export class Selection implements Observer {
  uid: number | undefined;
  private last: Inspection | undefined;
  private readonly announce: (message: string) => void;

  constructor(announce: (message: string) => void) {
    this.announce = announce;
  }

  choose(uid: number | undefined): void {
    this.uid = uid;
    this.last = undefined;
  }

  /** `present` is false once it has left the world, and before it was born. */
  read(sandbox: SandboxView): (Inspection & { present: boolean }) | undefined {
    const now = this.uid === undefined ? undefined : sandbox.inspect(this.uid);
    this.last = now ?? this.last;
    return this.last && { ...this.last, present: now !== undefined };
  }

  died(world: World, entity: number, heir: number): void {
    if (world.identity.uid[entity] !== this.uid) return;
    if (heir !== NOBODY) {
      this.choose(world.identity.uid[heir]);
      return;
    }
    this.last = { ...inspect(world, entity), alive: false, mobile: false, driven: false };
    const { name, species, uid, age } = this.last.agent;
    this.announce(`${name ?? `${species} ${uid}`} has died, aged ${age}.`);
  }
}
