import type { TileFooting } from '../define/core.ts';
import { Footing, NOBODY, Reserve } from '../define/core.ts';
import type { Override } from '../define/trait.ts';
import { create, hasRoom } from '../ecs/births-and-deaths.ts';
import { type Inflow, supply } from '../ecs/ledger.ts';
import type { Species } from '../ecs/species.ts';
import type { World } from '../ecs/world.ts';
import type { Random } from '../math/random.ts';
import { Area, type Point } from '../space/area.ts';
import { byTile } from '../space/lookup.ts';
import { spotsOf } from './layout.ts';
import { PlacementFormulas } from './placement-formulas.ts';
import type { Placement } from './plan.ts';

/** After so many in a row an area is taken to be full, and the rest of the count are given up. */
const MOST_VAIN_TRIES = 100_000;

/** Spots drawn at random before the free tiles are listed, for a count that is to be placed in full. */
const TRIES_BEFORE_LISTING = 30;
/** Of a tile. It keeps a spot such as 3 x 0.1 on the tile that begins there. */
const SLACK = 1e-9;

/** The spot inside the world, and on a tile's centre if the species keeps to tiles, that stands for any point. */
export function standingSpot({ space }: World, { makeup }: Species, x: number, y: number): [x: number, y: number] {
  const [keptX, keptY] = [space.keepX(x), space.keepY(y)];
  return makeup.has(Footing)
    ? [space.centreX(space.columnAt(keptX)), space.centreY(space.rowAt(keptY))]
    : [keptX, keptY];
}

/** Whether a spot is on a tile that one of a species cannot share with whoever, but for `self`, is there. */
export function isTaken(world: World, species: Species, x: number, y: number, self = NOBODY): boolean {
  const footing = species.makeup.one(Footing);
  if (!footing) return false;
  const tile = world.space.tileAt(x, y);
  const holder = footing.alone ? byTile(world, species).first[tile] : NOBODY;
  return (holder !== NOBODY && holder !== self) || (footing.isKeptOff?.(world, species, tile, self) ?? false);
}

/** Carries out one placement record, as often as it is asked to. */
export class Placer {
  private readonly world: World;
  private readonly placement: Pick<
    Placement,
    'count' | 'chance' | 'fill' | 'perTile' | 'layout' | 'at' | 'tries' | 'topUp' | 'exact'
  >;
  private readonly random: Random;
  private readonly species: Species;
  private readonly area: Area;
  private readonly within: Area | undefined;
  /** Once a count to be placed in full has run out of luck: the tiles that are still to be tried. */
  private untried: number[] | undefined = undefined;
  private readonly footing: TileFooting | undefined;
  private readonly overrides: readonly (readonly [Override, unknown])[];
  private readonly company: readonly { placer: Placer; offsets: Placement['company'][0]['offsets'] }[];
  /** Fences run along the edges of tiles, so a point just inside a curved area could be on the wrong side of one. */
  private readonly fenced: boolean;
  private readonly energy: number;
  /** If the energy is to be drawn at random, the top of its range. */
  private readonly upTo: number | undefined;
  private readonly formulas: PlacementFormulas | undefined;
  private readonly spot: Point = { x: 0.5, y: 0.5 };

  constructor(world: World, placement: Placement, random: Random) {
    this.world = world;
    // Records come in many shapes, and reading them is slow unless they are copied into one.
    const { count, chance, fill, perTile, layout, at, tries, topUp, exact } = placement;
    this.placement = { count, chance, fill, perTile, layout, at, tries, topUp, exact };
    this.within = placement.within && new Area(placement.within, world.space);
    this.random = random;
    this.species = world.speciesNamed(placement.species);
    this.area = new Area(placement.area, world.space);
    this.company = placement.company.map((one) => ({
      placer: new Placer(world, one.placement, random),
      offsets: one.offsets,
    }));
    this.fenced = world.plan.fences.some(({ species }) => species.includes(placement.species));
    this.footing = this.species.makeup.one(Footing);
    this.energy = Math.min(placement.energy ?? this.species.startEnergy, this.species.maxEnergy);
    this.upTo = placement.energy === undefined ? this.species.makeup.one(Reserve)?.startUpTo : undefined;
    this.overrides = this.species.components
      .flatMap((component) => Object.entries(component.overrides ?? {}))
      .filter(([field]) => placement.overrides[field] !== undefined)
      .map(([field, override]) => [override, placement.overrides[field]]);
    if (placement.formulas || this.species.own)
      this.formulas = new PlacementFormulas(world, placement, random, this.overrides);
  }

  /** @internal About how many it will make, as far as that is known beforehand. */
  get expected(): number {
    const { fill, perTile = 1, layout, count, chance } = this.placement;
    return layout ? 0 : Math.floor(chance * (fill ? perTile * this.area.tiles.length : count));
  }

  /** Returns how many found no free spot. */
  place(reason: Inflow): number {
    const { fill, perTile = 1, layout, tries, exact = false } = this.placement;
    const { count, chance } = this.formulas?.amount() ?? this.placement;
    this.untried = undefined;
    if (layout) {
      const spots = spotsOf(layout, this.world.seed, this.random, exact);
      return spots.filter(([x, y]) => this.random.chance(chance) && !this.placeAt(x, y, reason)).length;
    }
    if (fill) {
      for (const tile of this.area.tiles) {
        this.area.centreOfTile(tile, this.spot);
        for (let i = 0; i < perTile; i++) if (this.random.chance(chance)) this.settle(reason);
      }
      return 0;
    }
    let unplaced = 0;
    let vainTries = 0;
    for (let i = 0; i < count; i++) {
      if (!this.random.chance(chance)) continue;
      const placed = (tries <= 1 || vainTries < MOST_VAIN_TRIES) && this.placeOne(reason);
      vainTries = placed ? 0 : vainTries + tries;
      if (!placed) unplaced++;
    }
    return unplaced;
  }

  private placeAt(x: number, y: number, reason: Inflow): boolean {
    const { world, species, spot } = this;
    const { space } = world;
    const slack = this.placement.exact ? SLACK * space.tileSize : 0;
    const outside = x < -slack || y < -slack || x > space.width + slack || y > space.height + slack;
    if (this.placement.exact && outside && !space.wraps) return false;
    [spot.x, spot.y] = this.footing
      ? standingSpot(world, species, x + slack, y + slack)
      : standingSpot(world, species, x, y);
    // What lies outside a guest's region is not meant to be there, so it is not missed.
    return (this.within !== undefined && !this.within.contains(spot.x, spot.y)) || this.settle(reason);
  }

  private placeOne(reason: Inflow): boolean {
    const { at, tries } = this.placement;
    if (at) return this.placeAt(at[0], at[1], reason);
    const draws = tries || (this.untried ? 0 : TRIES_BEFORE_LISTING);
    if (this.footing ? this.placeOnTile(draws, reason) : this.placeAnywhere(draws, reason)) return true;
    return tries === 0 && this.world.space.tiled && this.placeOnFreeTile(reason);
  }

  private placeAnywhere(tries: number, reason: Inflow): boolean {
    const { spot, area, random, fenced } = this;
    for (let attempt = 0; attempt < tries; attempt++) {
      if (!(this.placement.exact ? area.drawFromShapes(random, spot, fenced) : area.drawPoint(random, spot, fenced)))
        return false;
      if (this.settle(reason)) return true;
    }
    return false;
  }

  private placeOnFreeTile(reason: Inflow): boolean {
    const { area, random, spot, world } = this;
    const { space } = world;
    const taken = this.footing?.alone && !this.placement.topUp ? byTile(world, this.species) : undefined;
    this.untried ??= [...area.tiles.filter((tile) => space.walls?.[tile] !== 1 && taken?.holds(tile) !== 1)];
    const { untried } = this;
    while (untried.length > 0) {
      const drawn = random.below(untried.length);
      area.centreOfTile(untried[drawn], spot);
      if (!this.footing) {
        const [x, y] = [spot.x, spot.y].map((at) => at + random.between(-0.5, 0.5) * space.tileSize);
        if (x < space.width && y < space.height && area.contains(x, y) && !space.isWallAt(x, y))
          [spot.x, spot.y] = [x, y];
      }
      if (this.settle(reason)) return true;
      untried[drawn] = untried[untried.length - 1];
      untried.pop();
    }
    return false;
  }

  private placeOnTile(tries: number, reason: Inflow): boolean {
    const { area, random } = this;
    const { topUp } = this.placement;
    const { tiles } = area;
    // In a full area nearly every try fails, so a taken tile is passed over before anything else is worked out.
    const taken = this.footing?.alone && !topUp ? byTile(this.world, this.species) : undefined;
    for (let attempt = 0; attempt < tries && tiles.length > 0; attempt++) {
      const tile = tiles[random.below(tiles.length)];
      if (taken?.holds(tile) === 1) continue;
      area.centreOfTile(tile, this.spot);
      if (this.settle(reason)) return true;
    }
    return false;
  }

  /** Makes one at the spot, and says whether the spot would do. */
  private settle(reason: Inflow): boolean {
    const { world, species, energy, upTo } = this;
    const { x, y } = this.spot;
    if (world.space.isWallAt(x, y)) return false;
    const holder = this.footing?.alone ? byTile(world, species).first[world.space.tileAt(x, y)] : NOBODY;
    if (holder !== NOBODY) {
      if (this.placement.topUp) supply(world, holder, Math.max(0, energy - world.body.energy[holder]), reason);
      return this.placement.topUp;
    }
    if (this.footing?.isKeptOff?.(world, species, world.space.tileAt(x, y), NOBODY)) return false;
    if (!hasRoom(world, species)) return true;
    if (this.formulas) this.formulas.make(x, y, reason);
    else {
      const drawn = upTo === undefined ? energy : Math.min(this.random.between(energy, upTo), species.maxEnergy);
      const entity = create(world, species, x, y, drawn, reason);
      for (const [override, value] of this.overrides) override.apply(world, entity, value);
    }
    for (const { placer, offsets } of this.company)
      for (const [dx, dy] of offsets) placer.placeAt(x + dx, y + dy, reason);
    return true;
  }
}
