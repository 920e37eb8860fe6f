/** Models written in the scenario language, each beside a plain typed-array loop of the same rules. */
import type { JsonRecord } from '../src/index.ts';
import { PLAIN, type PlainModel } from './plain-models.ts';

export interface Model {
  readonly scenario: JsonRecord;
  readonly ticks: number;
  readonly plain: PlainModel;
}

const LIFE = {
  world: { width: 500, height: 500 },
  fields: { alive: { start: '= chance(0.3)' } },
  rules: [
    {
      name: 'live',
      for: 'tiles',
      do: 'const n = sum(around(1), t => t.alive)\n alive = n == 3 || (alive == 1 && n == 2)',
    },
  ],
};

/** The built-in has each person meet one other. This searches every neighbourhood, which is the work to be timed. */
const EPIDEMIC = {
  world: { width: 200, height: 200 },
  species: {
    person: {
      vars: { health: { choices: ['well', 'sick', 'immune'] } },
      rules: [
        { name: 'wander', do: 'turn(uniform(-0.5, 0.5))\n forward(1)' },
        {
          name: 'fallIll',
          order: 'together',
          do: `if (health == 'sick' && chance(0.02)) health = 'immune'
               if (health == 'well' && any(near(person, 1.5), o => o.health == 'sick') && chance(0.05)) health = 'sick'`,
        },
      ],
    },
  },
  populate: [9990, 10].map((count, i) => ({
    species: 'person',
    count,
    heading: '= uniform(-pi, pi)',
    vars: { health: i ? 'sick' : 'well' },
  })),
};

const model = (scenario: object, ticks: number, plain: PlainModel): Model => ({
  scenario: { format: 2, ...scenario },
  ticks,
  plain,
});

const builtIn = (name: string, set: JsonRecord = {}): JsonRecord => ({ include: [name], set });

/** Its embers are only for the eye, and the plain loop has none. */
const FOREST_FIRE = builtIn('forest-fire', {
  side: 500,
  density: 0.9,
  'systems.glow': false,
  'systems.spreadFields': false,
});

export const TILE_MODELS: Readonly<Record<string, Model>> = {
  'forest fire': model(FOREST_FIRE, 100, PLAIN.forestFire),
  'game of life': model(LIFE, 100, PLAIN.life),
};

export const CREATURE_MODELS: Readonly<Record<string, Model>> = {
  schelling: model(builtIn('schelling'), 20, PLAIN.schelling),
  sugarscape: model(builtIn('sugarscape'), 1000, PLAIN.sugarscape),
  epidemic: model(EPIDEMIC, 100, PLAIN.epidemic),
};
