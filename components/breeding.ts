import { defineSeam } from '../engine/trait.ts';

export const Breeding = defineSeam<never>('a way of breeding', { single: false });
