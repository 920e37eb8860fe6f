import { Gun } from '../../components/behaviours/gun.ts';
import { Belongings } from '../../components/body/belongings.ts';
import { startWait } from '../../components/breeding/fertility.ts';
import { Spawning } from '../../components/breeding/spawning.ts';
import { Velocity } from '../../components/motion/velocity.ts';
import { Launches } from '../../components/seams/proposal.ts';
import { NOBODY } from '../../engine/define/core.ts';
import { bear, hasRoom } from '../../engine/ecs/births-and-deaths.ts';
import { exchangeRate, Outflow, spend, supplyToPassOn, transfer } from '../../engine/ecs/ledger.ts';
import { paramsFor } from '../../engine/ecs/own-params.ts';
import type { Species } from '../../engine/ecs/species.ts';
import type { World } from '../../engine/ecs/world.ts';
import { cos, sin } from '../../engine/math/exact.ts';
import { defineJointSystem } from '../../engine/run/define-system.ts';
import { isTaken } from '../../engine/run/placer.ts';
import { BirthSpot } from '../shared/birth-spot.ts';
import { glide, spotNear } from '../shared/glide.ts';
import { Passage } from '../shared/passage.ts';
import { type Child, isStillThere, type Launch, PendingActions } from '../shared/pending-actions.ts';

function bring(world: World, { maker, x, y }: Launch, species: Species, dx: number, dy: number): number {
  if (!isStillThere(world, maker) || !hasRoom(world, species)) return NOBODY;
  const spot = new BirthSpot(world, species);
  if (spot.find(...spotNear(world, species, x, y, dx, dy, maker)) && !isTaken(world, species, spot.x, spot.y))
    return bear(world, maker, spot.x, spot.y, species);
  PendingActions.of(world).drop(world, maker, `a new ${species.name}`, 'its tile is taken');
  return NOBODY;
}

/** The maker gives one amount and is charged another, both in its own units. The ledger books the difference. */
function endow(world: World, maker: number, made: number, gift: number, charge: number): void {
  if (gift > charge) supplyToPassOn(world, maker, gift - charge);
  else spend(world, maker, charge - gift, Outflow.breeding);
  transfer(world, maker, made, gift);
}

function firstMove(world: World, entity: number): void {
  const species = world.speciesOf(entity);
  if (!species.components.includes(Velocity)) return;
  glide(world, new Passage(world, species), entity, world.columns(Velocity));
  species.markMoved();
}

function spawnChild(world: World, launch: Launch, { species, offset, overrides }: Child): void {
  const child = bring(world, launch, species, ...offset);
  if (child === NOBODY) return;
  startWait(world, launch.maker);
  const parent = world.speciesOf(launch.maker);
  const { free, childEnergy, cost, bornWithBelongings } = paramsFor(world, launch.maker, Spawning);
  if (free) endow(world, launch.maker, child, species.startEnergyOf(child) / exchangeRate(parent, species), 0);
  else endow(world, launch.maker, child, childEnergy, cost);
  if (!free && !bornWithBelongings) {
    world.columns(Belongings).memory.delete(child);
    world.columns(Belongings).inventory.delete(child);
  }
  for (const [override, value] of overrides) override.apply(world, child, value);
  firstMove(world, child);
}

function fire(world: World, launch: Launch, paid: boolean): void {
  const { fires, energy, cost, muzzle, speed } = paramsFor(world, launch.maker, Gun);
  const aim = world.body.heading[launch.maker];
  const species = world.speciesNamed(fires);
  const shot = bring(world, launch, species, muzzle * sin(aim), -muzzle * cos(aim));
  if (shot === NOBODY) return;
  endow(world, launch.maker, shot, energy, paid ? cost : 0);
  world.body.heading[shot] = launch.heading;
  if (species.components.includes(Velocity)) {
    world.columns(Velocity).vx[shot] = speed * sin(aim);
    world.columns(Velocity).vy[shot] = -speed * cos(aim);
  }
  firstMove(world, shot);
}

export const launch = defineJointSystem({
  name: 'launch',
  phase: 'reproduction',
  reads: ['spawning.free', 'spawning.childEnergy', 'spawning.cost', 'spawning.bornWithBelongings', 'gun'],
  about: 'Granted children and shots appear by where their maker stood before its move, and take their first move.',
  trait: Launches,
  run(world): void {
    const { spawns, shots, granted } = PendingActions.of(world);
    if (!granted) return;
    for (const spawn of spawns) for (const child of spawn.children) spawnChild(world, spawn, child);
    for (const shot of shots) fire(world, shot, shot.paid);
  },
});
