import { Breeding } from '../../engine/define/core.ts';
import type { Makeup } from '../../engine/define/makeup.ts';
import { defineSeam } from '../../engine/define/seam.ts';

export { Breeding };

/** Whether a trait or a rule gives the species' members children. */
export function breeds(makeup: Makeup): boolean {
  return makeup.has(Breeding) || makeup.byRules.bred === true;
}

/** The other species that it can make, by full name, or with 'any' all those of its own include. While it lives, they
 * do not count as extinct. */
export const Produces = defineSeam<readonly string[] | 'any'>('a way of making others', { single: false });
