import type { Trait } from '../../engine/define/trait.ts';
import { Evolve } from './evolve.ts';
import { Barter, Donate, Multiply, Shoot, Unlock } from './exchanges.ts';
import { Chest, Feed, Gate, Nursery, Zap } from './fixtures.ts';
import { Navigate, Survey } from './maps.ts';
import { Script } from './script.ts';
import { Coast, Dart, Fixed, StartStop, Swarm, Zigzag } from './steering.ts';

/** Every stock behaviour: first those that steer, and then those that go beside any mind. */
export const BEHAVIOURS: readonly Trait[] = [
  Script,
  Fixed,
  Coast,
  StartStop,
  Zigzag,
  Swarm,
  Dart,
  Navigate,
  Evolve,
  Shoot,
  Multiply,
  Donate,
  Unlock,
  Barter,
  Survey,
  Feed,
  Zap,
  Nursery,
  Chest,
  Gate,
];
