import * as z from 'zod/mini';
import type { Json } from '../../engine/base/json.ts';
import { LIMITS } from '../../engine/base/limits.ts';
import { data, optional, text, type ValuesOf, wholeNumber } from '../../engine/define/params.ts';
import type { Trait } from '../../engine/define/trait.ts';
import { Belongings } from '../body/belongings.ts';
import { defineBehaviour } from '../seams/proposal.ts';

const fits = (source: string): boolean => new TextEncoder().encode(source).length <= LIMITS.scriptBytes;

const PARAMS = {
  source: data(z.string().check(z.refine(fits)), `JavaScript of up to ${LIMITS.scriptBytes / 1000} kB`, {
    default: 'function propose(self) { return { rotation: self.bearing(self.vx, self.vy) }; }',
    about: 'Its text, which declares a function called propose',
  }),
  file: optional(text({ about: 'A .js file beside the scenario, which loading turns into `source` and `name`' })),
  name: optional({ ...text({ about: 'What messages call it' }), cosmetic: true }),
  budget: wholeNumber({
    default: 1_000_000,
    min: 20_000,
    max: 100_000_000,
    unit: 'steps',
    noFormula: 'it guards the whole run',
    about: 'The most loop turns, branches and calls that one creature may take in a tick',
  }),
};

export type ScriptParams = ValuesOf<typeof PARAMS>;

/** `memory` serves a species that has no belongings to keep one in. */
const COLUMNS = { memory: { type: 'json', shown: 'never' } } as const;

export const Script: Trait<typeof PARAMS, typeof COLUMNS> = defineBehaviour({
  name: 'script',
  about: 'Its mind is a JavaScript function, from what it perceives to a proposal.',
  steers: true,
  params: PARAMS,
  columns: COLUMNS,
  check: ({ file }) =>
    file === undefined ? undefined : 'a file can be named only in a scenario as it is loaded; give the text as source',
  propose: (_self, _params, privilege) => privilege.runScript(),
  report: (world, entity, { makeup }): Record<string, Json> =>
    makeup.has(Belongings) ? {} : { memory: structuredClone(world.columns(Script).memory.get(entity) ?? {}) },
});
