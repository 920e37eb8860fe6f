import type { Trait } from '../engine/trait.ts';
import { Budding } from './budding.ts';
import { Edible } from './edible.ts';
import { Energy } from './energy.ts';
import { Graze } from './graze.ts';
import { Look } from './look.ts';
import { Mutation } from './mutation.ts';
import { Rooted } from './rooted.ts';
import { TurnGenes } from './turn-genes.ts';
import { Walk } from './walk.ts';

/** Every built-in trait, in the order in which the reference and the page show them. */
export const TRAITS: readonly Trait[] = [Energy, Edible, Rooted, TurnGenes, Walk, Graze, Budding, Mutation, Look];
