/** A placement's formulas, and the variables that it sets. */

import type { Makeup } from '../../../engine/define/makeup.ts';
import type { Param, Timing } from '../../../engine/define/params.ts';
import type { Program } from '../../../engine/language/program.ts';
import { secondCopy } from '../../../engine/run/own-values.ts';
import type { Placement } from '../../../engine/run/plan.ts';
import type { Field } from '../field.ts';
import { wantedBy } from '../language/authored.ts';
import { readStart, refuseCircle } from '../language/variables.ts';
import { type Names, programAt } from '../language/vocabulary.ts';
import { scaled } from './scopes.ts';

/** These are worked out once for each placing, and the rest for each one placed. */
const OF_THE_WORLD = ['count', 'chance'];

export function readPlacementFormulas(
  names: Names,
  written: ReadonlyMap<string, Field>,
  params: Readonly<Record<string, Param>>,
  { name }: Makeup,
  timing: Timing,
): Placement['formulas'] {
  const formulas = [...written].flatMap(([key, field]) => {
    const subject = OF_THE_WORLD.includes(key) ? 'world' : 'creature';
    const program = programAt(names, field, {
      subject,
      kinds: [name],
      use: 'formula',
      timing,
      wanted: wantedBy(params[key]),
    });
    return program ? [[key, { program, factor: scaled(1, params[key], names.scopes.of(field)) }]] : [];
  });
  return formulas.length > 0 ? Object.fromEntries(formulas) : undefined;
}

/** A placement's `vars` and `genes`. A diploid gene may have a list of its two copies. */
export function readPlacedVariables(
  names: Names,
  entry: Field,
  { name, vars }: Makeup,
  timing: Timing,
): Placement['vars'] {
  const { context } = names;
  const placed = new Map<string, Program>();
  for (const what of ['variable', 'gene']) {
    const declared = vars.filter(({ isGene = false }) => isGene === (what === 'gene'));
    for (const [key, field] of context.fields(entry.get(what === 'gene' ? 'genes' : 'vars'))?.entries ?? []) {
      const variable = declared.find((one) => one.name === key);
      if (!variable) {
        context.unknown(
          field,
          `${what} of ${name}`,
          key,
          declared.map((one) => one.name),
        );
        continue;
      }
      const [first, second] = (variable.diploid && field.items().length === 2 ? field.items() : [field]).map((one) =>
        readStart(names, one, variable, { subject: 'creature', kinds: [name], timing }),
      );
      if (first) placed.set(key, first);
      if (second) placed.set(secondCopy(key), second);
    }
  }
  if (placed.size === 0) return undefined;
  refuseCircle(names, new Map([...vars.map((one) => [one.name, one.start] as const), ...placed]), () =>
    entry.get('vars'),
  );
  return Object.fromEntries(placed);
}
