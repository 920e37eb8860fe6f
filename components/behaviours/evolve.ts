import { NOBODY } from '../../engine/define/core.ts';
import { choice, flag, quantity, text } from '../../engine/define/params.ts';
import { cos, length, PI, QUARTER_PI, sin, wrapAngle } from '../../engine/math/exact.ts';
import { Colours } from '../appearance/colours.ts';
import { Belongings, memoryOf, remember } from '../body/belongings.ts';
import { Spawning } from '../breeding/spawning.ts';
import { defineBehaviour, type Offer, type Proposal, type Rgb, type Self, type Sighting } from '../seams/proposal.ts';
import { Motion } from '../seams/steering.ts';
import { Vision } from '../senses/vision.ts';
import { type EvolverGenome, freshGenome, mutated } from './evolver-genome.ts';
import { hexOf, standardChild } from './exchanges.ts';

function alike(mine: Rgb, theirs: Rgb, { colorDifference }: EvolverGenome): boolean {
  return mine.every((channel, i) => Math.abs(channel - theirs[i]) < colorDifference);
}

type Company = Readonly<Record<'kin' | 'strangers' | 'vents' | 'zappers', readonly Sighting[]>>;

function course(self: Self, genome: EvolverGenome, { kin, strangers, vents, zappers }: Company): number {
  const whim = self.random.between(-PI, PI);
  let x = sin(self.rotation) + genome.randomUrge * sin(whim);
  let y = -cos(self.rotation) - genome.randomUrge * cos(whim);
  /** Adds the mean of some offsets or velocities, cut to length 1, times an urge. */
  const pull = (urge: number, others: readonly Sighting[], byVelocity = false): void => {
    if (others.length === 0) return;
    const meanX = others.reduce((sum, other) => sum + (byVelocity ? other.vx : other.x), 0) / others.length;
    const meanY = others.reduce((sum, other) => sum + (byVelocity ? other.vy : other.y), 0) / others.length;
    const weight = urge / Math.max(1, length(meanX, meanY));
    x += weight * meanX;
    y += weight * meanY;
  };
  pull(genome.selfFlockUrge, kin, true);
  pull(genome.otherFlockUrge, strangers, true);
  pull(genome.selfClusterUrge, kin);
  pull(genome.otherClusterUrge, strangers);
  pull(genome.ventUrge, vents);
  pull(genome.zapperUrge, zappers);
  return self.bearing(x, y);
}

function wantsToFire(self: Self, targets: readonly Sighting[], probability: number): boolean {
  const inSights = ({ x, y }: Sighting): boolean =>
    Math.abs(wrapAngle(self.bearing(x, y) - self.rotation)) < QUARTER_PI;
  return targets.some(inSights) && self.random.chance(probability / 10);
}

function bondsAndGifts(self: Self, genome: EvolverGenome): Offer[] {
  const offers: Offer[] = [];
  for (const other of self.overlaps.filter(({ type }) => type === self.type)) {
    if (alike(self.eyeColor, other.eyeColor, genome))
      offers.push({ other: other.id, bid: { boundTo: self.id }, ask: { boundTo: other.id } });
    if (alike(self.coreColor, other.coreColor, genome) && other.energy < self.energy)
      offers.push({ other: other.id, bid: { energy: 0.01 }, ask: {} });
  }
  return offers;
}

export const Evolve = defineBehaviour({
  name: 'evolve',
  about:
    'Steers by inherited urges towards or away from kin, strangers, vents and zappers, and breeds with every gene mutated.',
  steers: true,
  params: {
    acceleration: quantity({ length: 1, default: 1, min: 0, max: 10, about: 'Its constant thrust' }),
    breeds: choice(['whenFed', 'eagerly'], {
      default: 'whenFed',
      about:
        'Its chance of proposing a child: its gene, at least 0.01, times a hundredth of its energy; or a tenth of its gene',
    }),
    shoots: flag({ default: false, timing: 'restart', about: 'It has genes for firing at kin and at strangers' }),
    bonds: flag({ default: false, about: 'It bonds with those of a like eye, and feeds weaker ones of a like core' }),
    vent: text({ default: 'vent', about: 'The type or tag that its urge for vents answers to' }),
    zapper: text({ default: 'zapper', about: 'The type or tag that its urge for zappers answers to' }),
  },
  needs: [Motion, Vision, Belongings, Colours, Spawning],
  born(world, entity, { random, makeup }, parent): void {
    const inherited = (parent === NOBODY ? undefined : memoryOf(world, parent).genome) as EvolverGenome | undefined;
    remember(world, entity, {
      genome: inherited ? mutated(inherited, random) : freshGenome(random, makeup.params(Evolve).shoots),
    });
  },
  propose(self, { acceleration, breeds, shoots, bonds, vent, zapper }): Proposal {
    const genome = self.memory.genome as EvolverGenome | undefined;
    if (!genome) return {};
    const { color, eyeColor, coreColor, spawnProbability } = genome;
    const own = self.color;
    const [kin, strangers]: Sighting[][] = [[], []];
    for (const other of self.sensed) if (other.mobile) (alike(own, other.color, genome) ? kin : strangers).push(other);
    const [vents, zappers] = [vent, zapper].map((kind) => self.sensed.filter((other) => other.is(kind)));
    const chance =
      breeds === 'eagerly' ? 0.1 * spawnProbability : (Math.max(spawnProbability, 0.01) * self.energy) / 100;
    const child = (): NonNullable<Proposal['spawn']> => [
      {
        ...standardChild(self),
        eyeColour: hexOf(self.eyeColor),
        coreColour: hexOf(self.coreColor),
        memory: { genome: mutated(genome, self.random) },
      },
    ];
    return {
      acceleration,
      rotation: course(self, genome, { kin, strangers, vents, zappers }),
      properties: { color, eyeColor, coreColor },
      spawn: self.random.chance(chance) ? child() : undefined,
      fireTorpedo:
        shoots &&
        (wantsToFire(self, kin, genome.shootSelfProbability) ||
          wantsToFire(self, strangers, genome.shootOtherProbability)),
      transfer: bonds ? bondsAndGifts(self, genome) : undefined,
    };
  },
});
