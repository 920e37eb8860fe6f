import type { Trait } from '../engine/define/trait.ts';
import { Colours } from './appearance/colours.ts';
import { InheritedColour } from './appearance/inherited-colour.ts';
import { Look } from './appearance/look.ts';
import { Rules } from './authored/rules.ts';
import { DeclaredGenes, Vars } from './authored/vars.ts';
import { Gun } from './behaviours/gun.ts';
import { Belongings } from './body/belongings.ts';
import { Corpse } from './body/corpse.ts';
import { Energy } from './body/energy.ts';
import { Landmark } from './body/landmark.ts';
import { Lifespan } from './body/lifespan.ts';
import { Mortality } from './body/mortality.ts';
import { Rooted } from './body/rooted.ts';
import { Size } from './body/size.ts';
import { Solid } from './body/solid.ts';
import { Brood } from './breeding/brood.ts';
import { Budding } from './breeding/budding.ts';
import { Division } from './breeding/division.ts';
import { Fertility } from './breeding/fertility.ts';
import { MateChoice } from './breeding/mate-choice.ts';
import { Mating } from './breeding/mating.ts';
import { Seeding } from './breeding/seeding.ts';
import { Sexes } from './breeding/sexes.ts';
import { Spawning } from './breeding/spawning.ts';
import { Bite } from './feeding/bite.ts';
import { Edible } from './feeding/edible.ts';
import { Graze } from './feeding/graze.ts';
import { Regrow } from './feeding/regrow.ts';
import { Mutation } from './genetics/mutation.ts';
import { Brain } from './minds/brain.ts';
import { EvolvedProgram } from './minds/evolved-program.ts';
import { Flocking } from './minds/flocking.ts';
import { Forager } from './minds/forager.ts';
import { GenePool } from './minds/gene-pool.ts';
import { Tracking } from './minds/tracking.ts';
import { TurnGenes } from './minds/turn-genes.ts';
import { Wander } from './minds/wander.ts';
import { Fly } from './motion/fly.ts';
import { Swim } from './motion/swim.ts';
import { Thrust } from './motion/thrust.ts';
import { Walk } from './motion/walk.ts';
import { Antennae } from './senses/antennae.ts';
import { Feelers } from './senses/feelers.ts';
import { Marking } from './senses/marking.ts';
import { Spotting } from './senses/spotting.ts';
import { Vision } from './senses/vision.ts';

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
  Lifespan,
  Mortality,
  Corpse,
  // senses
  Feelers,
  Antennae,
  Vision,
  Spotting,
  // minds
  Wander,
  TurnGenes,
  GenePool,
  Brain,
  EvolvedProgram,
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
  Seeding,
  Fertility,
  Sexes,
  MateChoice,
  Mutation,
  // what a scenario writes itself
  Vars,
  DeclaredGenes,
  Rules,
  // appearance
  InheritedColour,
  Colours,
  Look,
];
