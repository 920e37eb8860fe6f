import { defineSeam } from '../../engine/define/trait.ts';

export const Breeding = defineSeam<never>('a way of breeding', { single: false });
