/** Two built-ins written in Flocc, with the same rules, and with its own agents, environment and helpers. */
import { Agent, Environment, KDTree, Terrain, utils } from 'flocc';
import type { JsonRecord, Sandbox } from '../src/index.ts';

/** Sets a model up with the creatures of a sandbox that has just started. */
export type FloccModel = (start: Sandbox) => Environment;

/** The knobs of `flock`. */
const [SIGHT, COHERE, MATCH, SEPARATE, TOO_NEAR] = [15, 0.03, 0.05, 0.015, 1];

/** Flocc takes what a rule returns once all have run, so the birds decide at once, as ours do. */
export function floccFlock(start: Sandbox): Environment {
  const side = start.tiles.columns;
  const environment = new Environment({ width: side, height: side, torus: true });
  const shortest = (offset: number): number => offset - side * Math.round(offset / side);
  const tick = (bird: Agent): object => {
    const { x, y, vx, vy } = bird.getData();
    const others = tree.agentsWithinDistance(bird, SIGHT);
    let [pullX, pullY] = [0, 0];
    for (const other of others) {
      const seen = other.getData();
      const dx = shortest(seen.x - x);
      const dy = shortest(seen.y - y);
      const draw = dx * dx + dy * dy < TOO_NEAR * TOO_NEAR ? COHERE - SEPARATE : COHERE;
      pullX += draw * dx + MATCH * seen.vx;
      pullY += draw * dy + MATCH * seen.vy;
    }
    const across = vx + pullX / Math.max(1, others.length);
    const down = vy + pullY / Math.max(1, others.length);
    const length = Math.sqrt(across * across + down * down);
    return { x: x + across / length, y: y + down / length, vx: across / length, vy: down / length };
  };
  for (const { x, y, heading } of start.agents('bird'))
    environment.addAgent(new Agent({ x, y, vx: Math.sin(heading), vy: -Math.cos(heading), tick }));
  // Flocc is quicker with its tree than with a look at every bird.
  const tree = new KDTree(environment.getAgents(), 2);
  environment.use(tree);
  return environment;
}

/** The knobs of `schelling`. */
const [WANTED, RADIUS] = [8, 2];

/** Its ticks are to be run with `randomizeOrder`. A Terrain wraps, so this one has an empty margin for the walls. */
export function floccSchelling(start: Sandbox): Environment {
  const side = start.tiles.columns;
  const environment = new Environment({ width: side, height: side, torus: false });
  const homes = new Terrain(side + RADIUS, side + RADIUS, { grayscale: true });
  const tick = (person: Agent): void => {
    const { x, y, group } = person.getData();
    let alike = 0;
    for (const other of homes.neighbors(x, y, RADIUS, true)) if (other === group) alike++;
    if (alike >= WANTED) return;
    const home = { x, y };
    while (homes.sample(home.x, home.y) !== 0) {
      home.x = utils.random(0, side - 1);
      home.y = utils.random(0, side - 1);
    }
    homes.set(x, y, 0);
    homes.set(home.x, home.y, group);
    person.set(home);
  };
  for (const { x, y, vars } of start.agents('agent')) {
    const person = { x: Math.floor(x), y: Math.floor(y), group: (vars as JsonRecord).group === 'amber' ? 1 : 2 };
    homes.set(person.x, person.y, person.group);
    environment.addAgent(new Agent({ ...person, tick }));
  }
  return environment;
}
