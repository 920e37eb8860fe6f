/** Models written in the scenario language, each beside a plain typed-array loop of the same rules. */
import type { JsonRecord } from '../src/index.ts';
import { PLAIN, type PlainModel } from './plain-models.ts';

export interface Model {
  readonly scenario: JsonRecord;
  readonly ticks: number;
  readonly plain: PlainModel;
}

const FOREST_FIRE = {
  world: { width: 500, height: 500, edges: 'wall' },
  fields: {
    ground: {
      choices: ['bare', 'tree', 'fire', 'ash'],
      start: "= !chance(0.9) ? 'bare' : column == 0 ? 'fire' : 'tree'",
    },
  },
  rules: [
    {
      name: 'burn',
      for: 'tiles',
      do: `if (ground == 'fire') ground = 'ash'
           else if (ground == 'tree' && any(cross(1), t => t.ground == 'fire')) ground = 'fire'`,
    },
  ],
};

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

const SCHELLING = {
  world: { width: 100, height: 100, edges: 'wall' },
  species: {
    agent: {
      rooted: {},
      vars: { group: { choices: ['red', 'blue'] } },
      rules: [
        {
          name: 'move',
          do: `if (count(on(around(2), agent), o => o.group == group) < 8)
                 moveTo(pick(where(tiles, t => !any(t.here(agent)))))`,
        },
      ],
    },
  },
  populate: ['red', 'blue'].map((group) => ({ species: 'agent', count: 4000, vars: { group } })),
};

const SUGARSCAPE = {
  world: { width: 50, height: 50 },
  fields: {
    capacity: '= max(0, 4 - floor(min(sqrt((x - 15) ** 2 + (y - 35) ** 2), sqrt((x - 35) ** 2 + (y - 15) ** 2)) / 5))',
    sugar: '= capacity',
  },
  species: {
    agent: {
      rooted: {},
      vars: { wealth: '= whole(5, 25)', metabolism: '= whole(1, 4)', sight: '= whole(1, 6)' },
      rules: [
        {
          name: 'forage',
          do: `const spot = best(where(cross(sight), t => !any(t.here(agent))), t => t.sugar - distance(t) / 100)
               if (spot && spot.sugar > sugar) moveTo(spot)
               wealth += sugar - metabolism
               sugar = 0
               if (wealth <= 0) die()`,
        },
      ],
    },
  },
  rules: [{ name: 'growBack', for: 'tiles', do: 'sugar = min(capacity, sugar + 1)' }],
  populate: [{ species: 'agent', count: 400 }],
};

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

export const TILE_MODELS: Readonly<Record<string, Model>> = {
  'forest fire': model(FOREST_FIRE, 100, PLAIN.forestFire),
  'game of life': model(LIFE, 100, PLAIN.life),
};

export const CREATURE_MODELS: Readonly<Record<string, Model>> = {
  schelling: model(SCHELLING, 20, PLAIN.schelling),
  sugarscape: model(SUGARSCAPE, 1000, PLAIN.sugarscape),
  epidemic: model(EPIDEMIC, 100, PLAIN.epidemic),
};
