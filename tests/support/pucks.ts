import { loadScenario, Sandbox } from 'ecotone';

/** A world of the library's pucks, with further species of its own. */
export function puckWorld(populate, species = {}, set = {}) {
  const wanted = [...new Set(populate.flatMap((entry) => [entry.species, entry.makes ?? []].flat()))].filter(
    (name) => !(name in species),
  );
  const include = [{ scenario: 'library/pucks', species: wanted, set }];
  return { format: 1, include, world: { width: '$screenSize', height: '$screenSize' }, species, populate };
}

export async function pucks(populate, species = {}, set = {}, options = {}) {
  return Sandbox.create(await loadScenario(puckWorld(populate, species, set), options), options);
}

/** A named puck at rest, facing up. */
export const resting = (species, name, at, more = {}) => ({ species, name, at, heading: 0, velocity: [0, 0], ...more });

/** An active puck that makes one proposal every tick. */
export const proposing = (proposal, more = {}) => ({ extend: 'active', fixed: { proposal }, ...more });
