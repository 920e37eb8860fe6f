/**
 * Warnings of what has been written but will have no effect. An included scenario's knobs and parameters are left out,
 * since whoever replaces what used them means to.
 */

import { sameJson } from '../../../engine/base/json.ts';
import { Footing, Reserve } from '../../../engine/define/core.ts';
import type { Makeup } from '../../../engine/define/makeup.ts';
import type { ValuesOf } from '../../../engine/define/params.ts';
import type { Trait } from '../../../engine/define/trait.ts';
import type { CompileContext } from '../compile-context.ts';
import type { Field } from '../field.ts';
import type { FieldReader, Fields } from '../field-reader.ts';
import type { Declarations } from './declarations.ts';
import type { Draft } from './inheritance.ts';
import type { PLACEMENT } from './placement.ts';
import { isOwnRule } from './switches.ts';

const NO_EFFECT = 'this has no effect';

/** A knob may be there to choose which of a trait's other parameters counts. */
function isChosen({ addresses }: CompileContext, { params }: Trait, address: string): boolean {
  return Object.entries(params).some(
    ([key, { kind }]) => (kind === 'choice' || kind === 'flag') && addresses.get(`${address}.${key}`)?.control.knob,
  );
}

export function reportUnused(context: CompileContext, makeup: Makeup, all: readonly Makeup[], draft: Draft): void {
  // What a formula will come to is not known.
  for (const trait of makeup.formulas.length > 0 ? [] : makeup.traits.filter(({ unused }) => unused)) {
    const params = makeup.params(trait);
    const reasons = trait.unused?.(params, makeup, all) ?? {};
    for (const key in reasons) {
      const reason = reasons[key];
      if (!reason) continue;
      const { home, entries } = draft.traits.get(trait.name) as Fields;
      const address = `species.${makeup.name}.${trait.name}`;
      const isParam = Object.hasOwn(trait.params, key);
      if (isParam && (sameJson(params[key], trait.params[key].default) || isChosen(context, trait, address))) continue;
      const field = isParam ? (context.overrides.get(`${address}.${key}`) ?? entries.get(key) ?? home) : home;
      if (!isParam || !field.isIncluded) context.warn(field, `${NO_EFFECT} for ${makeup.name}, as ${reason}`);
    }
  }
}

export function reportUnusedFields(
  context: FieldReader,
  entry: Field,
  values: ValuesOf<typeof PLACEMENT>,
  makeup: Makeup,
): void {
  const { count, fill, perTile = 1, tries, energy = 0 } = values;
  const exactSpots = fill || ['at', 'tile', 'grid', 'runs'].some((key) => !entry.get(key).isAbsent);
  const most = (makeup.formulas.length > 0 ? undefined : makeup.one(Reserve)?.max) ?? Number.POSITIVE_INFINITY;
  const reasons = {
    count: fill && count !== 1 && 'fill puts one on every tile, or as many as perTile says',
    perTile: fill
      ? perTile > 1 && makeup.one(Footing)?.alone && `a tile holds only one ${makeup.name}`
      : perTile !== 1 && 'it needs fill: true',
    tries: tries !== undefined && exactSpots && 'no spots are drawn at random',
    topUp: values.topUp && !makeup.one(Footing)?.alone && `${makeup.name} is not rooted`,
    energy: energy > most && `${makeup.name} holds no more than ${most}`,
  };
  for (const [key, reason] of Object.entries(reasons))
    if (reason) context.warn(entry.get(key), `${NO_EFFECT}, as ${reason}`);
}

/** To be called once everything is read. */
export function reportUnusedSections({ context, parts }: Declarations): void {
  for (const { mentioned, field, setAt } of context.knobs.values()) {
    // What a file gives is read only where a species takes it.
    if (mentioned || (!field.isIncluded && !parts[0].root.get('gives').isAbsent)) continue;
    if (!field.isIncluded)
      context.warn(field, `${NO_EFFECT}, as nothing uses it. Write $${field.path.at(-1)} where its value should go`);
    else if (setAt && !setAt.isIncluded) context.warn(setAt, `${NO_EFFECT}, as nothing here uses that knob`);
  }
  for (const { root } of parts.slice(1).filter(({ whole }) => whole)) {
    for (const [name, field] of root.get('systems').entries())
      if (
        field.value !== true &&
        !isOwnRule(context, root.prefix, name) &&
        parts[0].root.get('systems').get(name).isAbsent
      )
        context.warn(field, `${NO_EFFECT}, as only the outermost scenario can switch systems`);
  }
}
