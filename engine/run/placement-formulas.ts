import { LIMITS } from '../base/limits.ts';
import { Reserve } from '../define/core.ts';
import { fraction, type Param, quantity } from '../define/params.ts';
import type { Override } from '../define/trait.ts';
import { begin } from '../ecs/births-and-deaths.ts';
import { type Inflow, supply } from '../ecs/ledger.ts';
import type { Species } from '../ecs/species.ts';
import type { World } from '../ecs/world.ts';
import { Runner } from '../language/run/runner.ts';
import type { Random } from '../math/random.ts';
import { allowedBy, type Starts } from './own-values.ts';
import type { Placement } from './plan.ts';

const COUNT = quantity({ min: 0, max: LIMITS.entities, about: '' });

/** Gives a new founder its starting energy, which may be its own. */
export function supplyFounder(world: World, entity: number, random: Random, reason: Inflow, wanted?: number): void {
  const species = world.speciesOf(entity);
  const reserve = species.own ? species.own.reserve.of(entity) : species.makeup.one(Reserve);
  const [start, most] = [species.startEnergyOf(entity), species.maxEnergyOf(entity)];
  const upTo = reserve?.startUpTo;
  const energy = wanted ?? (upTo === undefined ? start : random.between(Math.min(start, most), upTo));
  supply(world, entity, Math.min(energy, most), reason);
}

type Worked = (entity: number) => number | undefined;

/** The part of placing that differs where a placement or its species has formulas or variables. */
export class PlacementFormulas {
  private readonly world: World;
  private readonly placement: Placement;
  private readonly species: Species;
  private readonly random: Random;
  private readonly starts: Starts | undefined;
  private readonly count: Worked | undefined;
  private readonly chance: Worked | undefined;
  private readonly energy: Worked | undefined;
  private readonly override: (entity: number) => void;

  constructor(world: World, placement: Placement, random: Random, fixed: readonly (readonly [Override, unknown])[]) {
    this.world = world;
    this.placement = placement;
    this.random = random;
    this.species = world.speciesNamed(placement.species);
    this.starts = placement.vars && this.species.own?.startsWith(placement.vars, random);
    this.count = this.worked('count', COUNT);
    this.chance = this.worked('chance', fraction({ about: '' }));
    this.energy = this.worked('energy', quantity({ min: 0, about: '' }));
    const overrides = this.species.components.flatMap((component) => Object.entries(component.overrides ?? {}));
    const worked = overrides.map(([key, override]) => ({ override, value: this.worked(key, override.param) }));
    this.override = (entity) => {
      for (const [override, value] of fixed) override.apply(world, entity, value);
      for (const { override, value } of worked) {
        const number = value?.(entity);
        if (number !== undefined) override.apply(world, entity, override.param.kind === 'flag' ? number !== 0 : number);
      }
    };
  }

  /** For one placing. A fractional count is rounded by lot. */
  amount(): Pick<Placement, 'count' | 'chance'> {
    const { count, chance } = this.placement;
    const exact = this.count ? Math.min(LIMITS.entities, this.count(0) ?? 0) : count;
    const whole = Math.floor(exact);
    return {
      count: whole + +this.random.chance(exact - whole),
      chance: this.chance ? chance * (this.chance(0) ?? 0) : chance,
    };
  }

  make(x: number, y: number, reason: Inflow): void {
    const { world, random, starts, override } = this;
    const supply = (entity: number): void =>
      supplyFounder(world, entity, random, reason, this.energy?.(entity) ?? this.placement.energy);
    begin(world, this.species, x, y, { starts, supply, override });
  }

  private worked(key: string, param: Param): Worked | undefined {
    const formula = this.placement.formulas?.[key];
    if (!formula) return undefined;
    const label = `the formula for the ${key} of a placement of ${this.species.name}`;
    const runner = new Runner(this.world, formula.program, { label, random: this.random });
    const toStored = allowedBy(param, formula.factor);
    return (entity) => runner.begin().value(entity, toStored);
  }
}
