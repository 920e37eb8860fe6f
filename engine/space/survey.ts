import { NOBODY } from '../define/core.ts';
import type { Species } from '../ecs/species.ts';
import type { World } from '../ecs/world.ts';
import { bearing, Direction, HALF_PI, wrapAngle } from '../math/exact.ts';
import { dropBehindWalls } from './lines.ts';
import { byDistance } from './lookup.ts';
import type { Neighbours } from './neighbours.ts';
import type { Vicinity } from './vicinity.ts';

/** What each creature looks for: those whose centres are within `range`, plus `ownShare` of its own radius and `share`
 * of theirs, and at most `limit` away. */
export interface SurveySpec {
  readonly among: readonly Species[];
  readonly range: number;
  readonly ownShare: number;
  readonly share: number;
  readonly limit: number;
  /** It leaves out what is behind its beam. */
  readonly aheadOnly: boolean;
  readonly stopsAtWalls: boolean;
}

/** A kernel leaves a creature that finds more than this to the plain version. */
const MOST_FOUND = 100;
/** A row holds a count, and then an entity, a dx and a dy for each that was found and for one to spare. */
const ROW_LENGTH = 304;
/** The kernel sorts uids as 32-bit numbers. */
const HIGHEST_UID = 0x7fffffff;
/** The rows of this many creatures are held at once. */
const BATCH = 2048;
/** For fewer, the plain version is done before a job could be made. */
const FEWEST_FOR_A_JOB = 4;
const NO_ROW = new Float64Array(0);

/**
 * The same search from each of some creatures, with the results oldest first. When the first of them is asked about, a
 * kernel answers for many. Nothing may move, grow or be born meanwhile. All surveys that look ahead write their rows in
 * one place, and all others in another, so one whose place has been taken goes on with the plain version.
 */
export class Survey {
  /** How many the last creature asked about has found. */
  count = 0;
  private results: Float64Array = NO_ROW;
  private first = 0;
  private shown = NOBODY;
  private readonly world: World;
  private readonly vicinity: Vicinity;
  private readonly spec: SurveySpec;
  private readonly members: readonly number[];
  /** The place among the members of the last one asked about, and of those that there are rows for. */
  private place = 0;
  private batchStart = 0;
  private batchEnd = 0;
  private rows: Float64Array | undefined = undefined;
  private ownRow = NO_ROW;

  /** The members must be asked about in this order, though some may be passed over. Others may be asked about too. */
  constructor(vicinity: Vicinity, members: readonly number[], spec: SurveySpec) {
    this.world = vicinity.world;
    this.vicinity = vicinity;
    this.spec = spec;
    this.members = members.length < FEWEST_FOR_A_JOB ? [] : members;
  }

  /** Makes the results those of one creature. */
  of(self: number): this {
    if (this.rows !== undefined && this.vicinity.lastSurveys[+this.spec.aheadOnly] !== this) this.rows = undefined;
    else if (self === this.shown) return this;
    this.shown = self;
    const { members } = this;
    while (this.place < members.length && members[this.place] !== self) this.place++;
    if (this.place < members.length && this.place >= this.batchEnd) this.runBatch();
    const row = (this.place - this.batchStart) * ROW_LENGTH;
    if (this.place < members.length && this.rows !== undefined && this.rows[row] >= 0) this.show(this.rows, row);
    else this.search(self);
    return this;
  }

  entity(nth: number): number {
    return this.results[this.first + 3 * nth] | 0;
  }

  /** The offset to it, the short way round. */
  dx(nth: number): number {
    return this.results[this.first + 3 * nth + 1];
  }

  dy(nth: number): number {
    return this.results[this.first + 3 * nth + 2];
  }

  private show(rows: Float64Array, start: number): void {
    this.results = rows;
    this.count = rows[start] | 0;
    this.first = start + 1;
  }

  private search(self: number): void {
    const { world } = this;
    const { x, y, radius } = world.body;
    const { among, range, ownShare, share, limit, aheadOnly, stopsAtWalls } = this.spec;
    const found = this.vicinity.find(self, x[self], y[self], among, range + ownShare * radius[self], share, limit);
    if (aheadOnly) keepAhead(world, self, found);
    if (stopsAtWalls) dropBehindWalls(world.space, x[self], y[self], found);
    const order = found.orderBy(world.identity.uid);
    if (found.count > 0 && this.ownRow.length <= 3 * found.count) this.ownRow = new Float64Array(6 * found.count);
    const { ownRow } = this;
    for (let nth = 0; nth < found.count; nth++) {
      ownRow[3 * nth] = found.entity[order[nth]];
      ownRow[3 * nth + 1] = found.dx[order[nth]];
      ownRow[3 * nth + 2] = found.dy[order[nth]];
    }
    this.results = ownRow;
    this.count = found.count;
    this.first = 0;
  }

  private runBatch(): void {
    const { world, spec, place } = this;
    const { x, y, heading, radius } = world.body;
    const { range, ownShare, share, limit } = spec;
    const members = this.members.slice(place, place + BATCH);
    [this.batchStart, this.batchEnd, this.rows] = [place, place + members.length, undefined];
    if (!world.kernels.available || world.nextUid > HIGHEST_UID) return;
    const grids: number[] = [];
    const largest: number[] = [];
    // Room for sorting, and for three results to spare.
    let scratchBytes = 8 * ROW_LENGTH + 96;
    for (const species of spec.among) {
      if (species.count + species.corpseCount === 0) continue;
      const size = this.vicinity.sizesOf(species).largest;
      const grid = byDistance(
        world,
        species,
        1.5 * Math.min(limit, range + ownShare * radius[members[0]] + share * size),
      );
      largest.push(size);
      grid.describe(grids);
      scratchBytes += grid.searchBytes;
    }
    const results = world.kernels.spareArray(+spec.aheadOnly, members.length * ROW_LENGTH);
    this.vicinity.lastSurveys[+spec.aheadOnly] = this;
    const values = {
      members,
      space: world.space.describe(),
      grids,
      largest,
      x,
      y,
      heading,
      radius,
      uid: world.identity.uid,
      range,
      ownShare,
      share,
      limit,
      aheadOnly: +spec.aheadOnly,
      stopsAtWalls: +spec.stopsAtWalls,
      most: MOST_FOUND,
      rowLength: ROW_LENGTH,
      results,
    };
    const cost = spec.aheadOnly ? 300 : 60;
    if (world.kernels.run({ kernel: 'survey', count: members.length, cost, scratchBytes, values })) this.rows = results;
  }
}

const FORWARD = new Direction();

function keepAhead(world: World, self: number, found: Neighbours): void {
  const { x: forwardX, y: forwardY } = FORWARD.aim(world.body.heading[self]);
  const { entity, dx, dy, count } = found;
  let kept = 0;
  for (let i = 0; i < count; i++) {
    const along = dx[i] * forwardX + dy[i] * forwardY;
    found.set(kept, entity[i], dx[i], dy[i]);
    kept += Math.abs(along) > 1e-6 ? +(along > 0) : +isJustAhead(world, self, entity[i], dx[i], dy[i]);
  }
  found.count = kept;
}

/** Dead abeam counts as ahead, which only the angles can tell. At no distance at all it goes by lot. */
function isJustAhead(world: World, self: number, other: number, dx: number, dy: number): boolean {
  if (dx === 0 && dy === 0) return world.lot(world.keyOf(self), world.keyOf(other)) < 0.5;
  return Math.abs(wrapAngle(bearing(dx, dy) - world.body.heading[self])) <= HALF_PI;
}
