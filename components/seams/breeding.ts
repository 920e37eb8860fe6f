import { defineSeam } from '../../engine/define/seam.ts';

export { Breeding } from '../../engine/define/core.ts';

/** The other species that it can make, by full name, or with 'any' all those of its own include. While it lives, they
 * do not count as extinct. */
export const Produces = defineSeam<readonly string[] | 'any'>('a way of making others', { single: false });
