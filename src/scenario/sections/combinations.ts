/** Whether a species' traits fit together. */

import type { Makeup } from '../../../engine/define/makeup.ts';
import type { Params, ValuesOf } from '../../../engine/define/params.ts';
import type { Registry } from '../../../engine/define/registry.ts';
import type { Seam } from '../../../engine/define/seam.ts';
import type { Trait } from '../../../engine/define/trait.ts';
import { isTrait } from '../../../engine/define/trait.ts';
import type { Field } from '../field.ts';
import type { FieldReader } from '../field-reader.ts';

function describeNeed({ traits }: Registry, need: Trait | Seam): string {
  if (isTrait(need)) return `the trait ${need.name}`;
  const fillers = traits.filter((trait) => trait.fills?.includes(need)).map((trait) => trait.name);
  return `${need.what} (${fillers.join(' or ')})`;
}

/** Only a memo. A `set` leaves most makeups as they were. */
const faultless = new WeakSet<Makeup>();

/** Says whether every need is met, and no seam is filled twice. Only then are the traits' own checks made. */
export function checkCombination(
  context: FieldReader,
  registry: Registry,
  makeup: Makeup,
  declaration: Field,
): boolean {
  if (faultless.has(makeup)) return true;
  const before = context.problems.length;
  const complain = (trait: Trait, message: string): void => {
    const own = declaration.get(trait.name);
    context.complain(own.isAbsent ? declaration : own, message);
  };
  for (const trait of makeup.traits) {
    for (const need of trait.needs ?? []) {
      if (!makeup.has(need)) complain(trait, `${trait.name} needs ${describeNeed(registry, need)}`);
    }
    const shared = trait.fills?.find((seam) => seam.single && makeup.fillers(seam)[0] !== trait);
    if (shared)
      complain(trait, `${makeup.fillers(shared)[0].name} and ${trait.name} each give it ${shared.what}; keep one`);
  }
  if (context.problems.length > before) return false;
  // No comparison with NaN holds, so a check finds no fault with what a formula will come to.
  const unknown = new Map<Trait, ValuesOf<Params>>();
  for (const { trait, key } of makeup.formulas)
    unknown.set(trait, { ...(unknown.get(trait) ?? makeup.params(trait)), [key]: Number.NaN });
  const checked = unknown.size > 0 ? makeup.with({ traits: unknown }) : makeup;
  for (const trait of makeup.traits) {
    const reason = trait.check?.(checked.params(trait), checked);
    if (reason) complain(trait, reason);
  }
  if (context.problems.length === before) faultless.add(makeup);
  return true;
}
