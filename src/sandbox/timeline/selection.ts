import { NOBODY } from '../../../engine/define/core.ts';
import type { Observer, World } from '../../../engine/ecs/world.ts';
import { type Inspection, inspect } from '../queries/inspection.ts';
import type { SandboxView } from '../view.ts';

const MOST_HEIRS = 1000;

/** Follows one creature: on to a daughter when it divides, and to its last values when it dies. */
export class Selection implements Observer {
  uid: number | undefined;
  /** The one that was chosen and then her heirs, each with the tick at which she took over. */
  private line: { readonly uid: number; readonly from: number }[] = [];
  private death: { readonly tick: number; readonly values: Inspection } | undefined;
  private readonly announce: (message: string) => void;

  constructor(announce: (message: string) => void) {
    this.announce = announce;
  }

  choose(uid: number | undefined): void {
    this.uid = uid;
    this.line = uid === undefined ? [] : [{ uid, from: 0 }];
    this.death = undefined;
  }

  /** Once it has left the world, `present` is false and the values are those that it died with. There are none before
   * its birth, nor after a death that a jump has passed over. */
  read(sandbox: SandboxView): (Inspection & { present: boolean }) | undefined {
    const now = this.uid === undefined ? undefined : sandbox.inspect(this.uid);
    const { death } = this;
    // Its removal has been undone.
    if (now?.alive && death && death.tick <= sandbox.tick) this.death = undefined;
    if (now) return { ...now, present: true };
    const hasDied = death && death.tick <= sandbox.tick && death.values.agent.uid === this.uid;
    return hasDied ? { ...death.values, present: false } : undefined;
  }

  died(world: World, entity: number, heir: number): void {
    if (world.identity.uid[entity] !== this.uid) return;
    if (heir !== NOBODY) {
      const { uid, line } = this;
      this.uid = world.identity.uid[heir];
      if (line.at(-1)?.uid === uid) this.line = [...line.slice(-MOST_HEIRS), { uid: this.uid, from: world.tick }];
      return;
    }
    const values = { ...inspect(world, entity), alive: false, mobile: false, driven: false };
    const { name, species, uid, age } = values.agent;
    this.death = { tick: world.tick, values };
    this.announce(`${name ?? `${species} ${uid}`} has died, aged ${age}.`);
  }

  /** @internal */
  jumped(tick: number): void {
    this.uid = (this.line.findLast(({ from }) => from <= tick) ?? this.line[0])?.uid;
  }

  /** @internal */
  cut(tick: number): void {
    this.line = this.line.filter(({ from }, i) => i === 0 || from <= tick);
    if (this.death && this.death.tick > tick) this.death = undefined;
  }
}
