import { Area } from '../../engine/area.ts';
import { InputError, LimitError } from '../../engine/errors.ts';
import { describePlan, fingerprint } from '../../engine/fingerprint.ts';
import { canonicalJson, type JsonRecord } from '../../engine/json.ts';
import { kill } from '../../engine/life.ts';
import { capture, load, type Snapshot } from '../../engine/snapshot.ts';
import { bindSchedule, editTerrain, found, placeNow, retune, runTick, type Schedule } from '../../engine/tick.ts';
import { World } from '../../engine/world.ts';
import { type Blueprint, compile } from '../scenario/compile.ts';
import type { Action } from '../scenario/sections/commands.ts';
import type { Scheduled } from '../scenario/sections/schedule.ts';
import { tuned } from '../scenario/settings.ts';

/** A world with the blueprint that it follows. It runs ticks, and carries out commands and the scenario's schedule. */
export class Run {
  /** Replaced when a world is added. */
  world: World;
  blueprint: Blueprint;
  private systems: Schedule;
  private planText: string | undefined;

  /** `start` is a seed to found the world from, or a state to take up. */
  constructor(blueprint: Blueprint, start: number | Snapshot, entityLimit?: number) {
    const world = new World(blueprint.plan, typeof start === 'number' ? start : start.seed);
    world.entityLimit = Math.min(entityLimit ?? world.entityLimit, world.entityLimit);
    this.world = world;
    this.blueprint = blueprint;
    if (typeof start === 'number') found(world);
    else load(world, start);
    this.systems = bindSchedule(world, blueprint.scenario.registry.systems);
    if (typeof start === 'number') this.performScheduled();
    if (world.limitReached) throw new InputError(`the founders are over ${world.limitReached}`);
  }

  /** The systems in use, in tick order. */
  get systemNames(): string[] {
    return this.systems.map(({ system }) => system.name);
  }

  advance(ticks: number): void {
    const { world } = this;
    const end = world.tick + ticks;
    while (world.tick < end) {
      const pause = Math.min(end, this.blueprint.schedule.find(({ at }) => at > world.tick)?.at ?? end);
      while (world.tick < pause && !world.limitReached) runTick(world, this.systems);
      this.performScheduled();
      this.stopIfFull();
    }
  }

  /** If it throws, nothing has changed. */
  perform(action: Action): void {
    const { world } = this;
    switch (action.verb) {
      case 'set': {
        const blueprint = tuned(this.blueprint, action.settings);
        retune(world, blueprint.plan);
        this.adopt(blueprint);
        break;
      }
      case 'place':
        placeNow(world, action.placement, world.stream(`commands ${action.placement.species}`));
        break;
      case 'remove': {
        const area = new Area(action.area, world.space);
        for (const entity of action.species.flatMap((name) => world.speciesNamed(name).roster())) {
          if (area.contains(world.body.x[entity], world.body.y[entity])) kill(world, entity);
        }
        break;
      }
      case 'add':
        this.add(action.entry);
        break;
      case 'reseed':
        world.reseed(action.seed);
        break;
      default:
        editTerrain(world, { area: action.area, wall: action.verb === 'wall' });
    }
  }

  stopIfFull(): void {
    const { limitReached, tick } = this.world;
    if (!limitReached) return;
    this.world.limitReached = undefined;
    throw new LimitError(`The run stopped at tick ${tick}: it reached ${limitReached}.`);
  }

  hash(): string {
    const pending = this.blueprint.schedule
      .filter(({ at }) => at > this.world.tick)
      .map(({ at, action }) => [at, action]);
    this.planText ??= describePlan(this.blueprint.plan);
    // What a pending `set` brings about can turn on knobs that have no effect yet.
    const setsLater = this.blueprint.schedule.some(({ at, action }) => at > this.world.tick && action.verb === 'set');
    const knobs = setsLater ? Object.fromEntries(this.blueprint.knobs.map(({ name, value }) => [name, value])) : {};
    return fingerprint(this.world, this.planText + canonicalJson([pending, knobs]));
  }

  /** Builds a world with room for the newcomers, moves everything over to it, and founds them. */
  private add(entry: JsonRecord): void {
    const {
      world: old,
      blueprint: { scenario, settings, added },
    } = this;
    const blueprint = compile(scenario, { settings, added: [...added, { ...entry, from: old.tick }] });
    const world = new World(blueprint.plan, old.seed);
    const prefix = `${entry.as}/`;
    world.entityLimit = old.entityLimit;
    world.notices.push(...old.notices);
    load(world, capture(old), prefix);
    found(world, prefix);
    this.world = world;
    this.adopt(blueprint);
    this.performScheduled(prefix);
  }

  private adopt(blueprint: Blueprint): void {
    this.blueprint = blueprint;
    this.systems = bindSchedule(this.world, blueprint.scenario.registry.systems);
    this.planText = undefined;
  }

  private performScheduled(prefix = ''): void {
    const done = new Set<string>();
    const due = (): Scheduled | undefined =>
      this.blueprint.schedule.find(
        ({ at, field }) => at === this.world.tick && field.prefix.startsWith(prefix) && !done.has(field.path.join()),
      );
    // Looked up afresh each time, as one command may set a knob that the next one uses.
    for (let next = due(); next; next = due()) {
      done.add(next.field.path.join());
      try {
        this.perform(next.action);
      } catch (error) {
        // The schedule was tried at load, so only the user's own changes since can have made it fail.
        if (!(error instanceof InputError)) throw error;
        this.world.notify(`A scheduled command was skipped: ${error.message}`);
      }
    }
  }
}
