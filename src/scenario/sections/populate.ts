/** The `populate` section: founders and running sources. */

import { grouped, LIMITS } from '../../../engine/base/limits.ts';
import { optional, text, wholeNumber } from '../../../engine/define/params.ts';
import type { Source } from '../../../engine/run/plan.ts';
import type { Field } from '../field.ts';
import type { Declarations } from './declarations.ts';
import { readWhen } from './knobs.ts';
import { readPlacement } from './placement.ts';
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

export function readSources(declared: Declarations, entries: readonly Field[]): Source[] {
  const { context } = declared;
  const ids = new Set<string>();
  const unnamed = new Map<string, number>();
  let founders = 0;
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
    const also = ['id', 'when', ...Object.keys(TIMETABLE)];
    const placement = readPlacement(declared, entry, { address, timing, running, also });
    const own = { home: entry, entries: new Map(entry.entries().filter(([key]) => key in TIMETABLE)) };
    const times = context.record(own, TIMETABLE, { address, timing: () => timing });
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
    const scope = declared.scopes.of(entry);
    const { every, from, until } = times;
    return [
      {
        ...placement,
        id,
        from: worldTick(scope, from),
        every: every && every * scope.pace,
        until: until === undefined ? until : worldTick(scope, until),
      },
    ];
  });
}
