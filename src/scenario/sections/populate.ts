/** The `populate` section: founders and running sources. */

import { grouped, LIMITS } from '../../../engine/base/limits.ts';
import type { Makeup } from '../../../engine/define/makeup.ts';
import { optional, text, type ValuesOf, wholeNumber } from '../../../engine/define/params.ts';
import { capacityOf } from '../../../engine/ecs/species-layout.ts';
import type { Placement, Source } from '../../../engine/run/plan.ts';
import { Area } from '../../../engine/space/area.ts';
import { Space } from '../../../engine/space/space.ts';
import type { Field } from '../field.ts';
import { megabytes } from '../formats/text.ts';
import type { Declarations } from './declarations.ts';
import { countOf } from './guest-warnings.ts';
import { readWhen } from './knobs.ts';
import { type PlacementOptions, readPlacement } from './placement.ts';
import { worldTick } from './scopes.ts';

export const TIMETABLE = {
  every: optional(wholeNumber({ min: 0, unit: 'ticks', about: 'Repeats it at this interval; 0 means never' })),
  from: wholeNumber({ default: 0, min: 0, unit: 'ticks', about: 'The tick at which it happens, or starts' }),
  until: optional(wholeNumber({ min: 0, unit: 'ticks', about: 'The last tick at which it may repeat' })),
};
export const ID = optional(
  text({ about: 'Names the entry, for its random stream and for paths such as populate.ID.count' }),
);

function runsLater(entry: Field): boolean {
  return !entry.get('every').isAbsent || Boolean(entry.get('from').value);
}

/** The species that go on being placed after tick 0. */
export function sownSpecies(entries: readonly Field[]): Set<string> {
  return new Set(entries.filter(runsLater).map((entry) => entry.prefix + String(entry.get('species').value)));
}

/** Refuses founders whose genomes cannot fit, before any memory is spent on them. `before` counts them by species. */
function requireMemory(
  declared: Declarations,
  entry: Field,
  address: string | undefined,
  placement: Placement,
  before: Map<string, number>,
): void {
  const { context, parts, regions, speciesTable } = declared;
  const { species, fill, perTile = 1, area, chance } = placement;
  const most = capacityOf(speciesTable.makeups.get(species) as Makeup);
  if (most >= LIMITS.entities || !regions.world) return;
  const spots = fill
    ? perTile * new Area(area, new Space({ ...regions.world, tiled: true })).tiles.length
    : countOf(placement);
  const count = (before.get(species) ?? 0) + Math.floor(spots * chance);
  before.set(species, count > most ? Number.NEGATIVE_INFINITY : count);
  if (count <= most) return;
  // An included built-in has no lines, so the blame goes to what the user has written.
  const set = context.overrides.get(`${address}.count`) ?? context.boundKnob(entry.get('count'))?.setAt;
  const own = [entry, parts[0].root.get('set'), parts[0].root.get('include')];
  context.complain(
    set ?? own.find((field) => !field.isAbsent && field.problem('').line) ?? entry,
    `${grouped(count)} founders of ${species} are over the limit of ${grouped(most)}, which is as many as have room for their genomes and readings in ${megabytes(LIMITS.blockBytes)}`,
  );
}

interface Timed {
  readonly placement: Placement | undefined;
  readonly times: ValuesOf<typeof TIMETABLE> | undefined;
}

function readTimed(declared: Declarations, entry: Field, options: PlacementOptions): Timed {
  const { address, timing } = options;
  const placement = readPlacement(declared, entry, { ...options, also: ['id', 'when', ...Object.keys(TIMETABLE)] });
  const own = { home: entry, entries: new Map(entry.entries().filter(([key]) => key in TIMETABLE)) };
  return { placement, times: declared.context.record(own, TIMETABLE, { address, timing: () => timing }) };
}

export function readSources(declared: Declarations, entries: readonly Field[]): Source[] {
  const { context } = declared;
  const ids = new Set<string>();
  const unnamed = new Map<string, number>();
  let founders = 0;
  const foundersOf = new Map<string, number>();
  return entries.flatMap((entry): Source[] => {
    let id = context.literal(entry.get('id'), ID);
    if (id !== undefined && context.isName(entry.get('id'), id)) id = entry.prefix + id;
    else {
      // Numbered within its species, so that other species' entries cannot shift its random stream.
      const species = entry.prefix + String(entry.get('species').value);
      unnamed.set(species, (unnamed.get(species) ?? 0) + 1);
      id = `${species}#${unnamed.get(species)}`;
    }
    if (ids.has(id)) context.complain(entry.get('id'), `another entry has the id "${id}"`);
    ids.add(id);
    const address = entry.get('id').isAbsent ? undefined : `populate.${id}`;
    const timing = runsLater(entry) ? 'live' : 'founders';
    const running = !entry.get('every').isAbsent;
    const read = (): Timed => readTimed(declared, entry, { address, timing, running });
    // Entries that are dealt from one grid bear on each other.
    const { placement, times } = entry.get('deal').isAbsent ? declared.regions.piece(`the source ${id}`, read) : read();
    const applies = readWhen(context, entry.get('when'), timing);
    if (!running && !entry.get('until').isAbsent) context.complain(entry.get('until'), 'until needs every: as well');
    if (times?.until !== undefined && times.until < times.from)
      context.complain(entry.get('until'), 'until is before from');
    if (!placement || !times || !applies) return [];
    if (timing === 'founders' && !placement.fill) founders += placement.count;
    if (founders > LIMITS.entities) {
      context.complain(
        entry,
        `${grouped(founders)} founders are over the limit of ${grouped(LIMITS.entities)} entities`,
      );
      founders = Number.NEGATIVE_INFINITY;
    }
    if (timing === 'founders') requireMemory(declared, entry, address, placement, foundersOf);
    const scope = declared.scopes.of(entry);
    const { every, from, until } = times;
    const ticks = {
      from: worldTick(scope, from),
      every: every && every * scope.pace,
      until: until === undefined ? until : worldTick(scope, until),
    };
    return [{ id, ...placement, ...ticks }];
  });
}
