import type { Trait } from '../engine/trait.ts';
import { Antennae } from './antennae.ts';
import { Belongings } from './belongings.ts';
import { Bite } from './bite.ts';
import { Brain } from './brain.ts';
import { Brood } from './brood.ts';
import { Budding } from './budding.ts';
import { Colours } from './colours.ts';
import { Corpse } from './corpse.ts';
import { Division } from './division.ts';
import { Edible } from './edible.ts';
import { Energy } from './energy.ts';
import { Feelers } from './feelers.ts';
import { Flocking } from './flocking.ts';
import { Fly } from './fly.ts';
import { Forager } from './forager.ts';
import { GenePool } from './gene-pool.ts';
import { Graze } from './graze.ts';
import { Gun } from './gun.ts';
import { InheritedColour } from './inherited-colour.ts';
import { Landmark } from './landmark.ts';
import { Look } from './look.ts';
import { Marking } from './marking.ts';
import { Mating } from './mating.ts';
import { Mutation } from './mutation.ts';
import { Regrow } from './regrow.ts';
import { Rooted } from './rooted.ts';
import { Size } from './size.ts';
import { Solid } from './solid.ts';
import { Spawning } from './spawning.ts';
import { Swim } from './swim.ts';
import { Thrust } from './thrust.ts';
import { Tracking } from './tracking.ts';
import { TurnGenes } from './turn-genes.ts';
import { Vision } from './vision.ts';
import { Walk } from './walk.ts';
import { Wander } from './wander.ts';

/** Every built-in trait, in the order in which the reference and the page show them. */
export const TRAITS: readonly Trait[] = [
  // substance
  Energy,
  Edible,
  Regrow,
  Rooted,
  Size,
  Landmark,
  Solid,
  Belongings,
  Corpse,
  // senses
  Feelers,
  Antennae,
  Vision,
  // minds
  Wander,
  TurnGenes,
  GenePool,
  Brain,
  Forager,
  Flocking,
  Tracking,
  // ways of moving
  Walk,
  Swim,
  Thrust,
  Fly,
  // dealings with others
  Graze,
  Bite,
  Marking,
  Gun,
  // breeding
  Budding,
  Mating,
  Division,
  Brood,
  Spawning,
  Mutation,
  // appearance
  InheritedColour,
  Colours,
  Look,
];
