import { parseColour } from '../../../engine/base/colour.ts';
import { compareText } from '../../../engine/base/json.ts';
import { LIMITS } from '../../../engine/base/limits.ts';
import { conventionSwitch } from '../../../engine/define/conventions.ts';
import { colour, fraction, wholeNumber } from '../../../engine/define/params.ts';
import type { ScentSpec } from '../../../engine/run/plan.ts';
import type { CompileContext } from '../compile-context.ts';
import type { Part } from './includes.ts';
import type { Regions } from './regions.ts';
import type { Scopes } from './scopes.ts';

export const SCENT = {
  period: wholeNumber({ default: 8, min: 1, max: 1000, unit: 'ticks', about: 'Ticks between its updates' }),
  spreadsFrom: wholeNumber({
    default: 9,
    min: 8,
    max: 256,
    about: 'Least strength that spreads; weaker scent only fades',
  }),
  barriersHold: conventionSwitch(
    'barriersHold',
    'It does not spread between the corners of walls, or into a core that blocks everything',
  ),
  colour: colour({ default: 'cyan', about: 'The colour of its glow' }),
  glow: fraction({ default: 0.7, about: 'How brightly it is drawn at full strength' }),
};

/** By full name, in name order. One whose description was faulty is there, but undefined. */
export function readScents(
  context: CompileContext,
  parts: readonly Part[],
  regions: Regions,
  scopes: Scopes,
): Map<string, ScentSpec | undefined> {
  const scents = new Map<string, ScentSpec | undefined>();
  for (const { root } of parts) {
    for (const [local, field] of context.declarations(root.get('scents'))) {
      const name = root.prefix + local;
      if (scents.has(name)) context.complain(field, `the scent "${name}" is also declared by an including scenario`);
      if (scents.size === LIMITS.scents) context.complain(field, `over the limit of ${LIMITS.scents} scents`);
      regions.needTiles(field);
      const values = context.record(context.fields(field), SCENT, { address: `scents.${name}` });
      const look = values && { colour: parseColour(values.colour), glow: values.glow };
      scents.set(
        name,
        look && {
          name,
          period: values.period * scopes.of(field).pace,
          spreadsFrom: values.spreadsFrom,
          barriersHold: values.barriersHold || undefined,
          look,
        },
      );
    }
  }
  return new Map([...scents].sort(([a], [b]) => compareText(a, b)));
}
