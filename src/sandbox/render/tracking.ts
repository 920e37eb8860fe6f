/** Which creature each sprite belongs to, so that the page can move pictures between ticks and draw trails. */

import { isMobile } from '../../../components/seams/steering.ts';
import type { World } from '../../../engine/ecs/world.ts';
import type { Appearance } from './looks.ts';
import type { Painter, Pose } from './painter.ts';

/** With more creatures than this that can move, only those in view are tracked; with more in view, none. */
export const MOST_TRACKED = 3000;

/** By entity. Their radii and colours are filled in as they are painted. */
export function posesOf(world: World, looks: readonly Appearance[], painter: Painter): Map<number, Pose> | undefined {
  const { x, y, heading, radius } = world.body;
  const rosters = looks.flatMap(({ species }) => (isMobile(species.makeup) ? [species.roster()] : []));
  const areFew = rosters.reduce((sum, { length }) => sum + length, 0) <= MOST_TRACKED;
  const poses = new Map<number, Pose>();
  for (const roster of rosters) {
    for (const entity of roster) {
      if (!areFew && !painter.sees(x[entity], y[entity], radius[entity])) continue;
      if (poses.size === MOST_TRACKED) return undefined;
      const uid = world.identity.uid[entity];
      poses.set(entity, { uid, x: x[entity], y: y[entity], heading: heading[entity], radius: 0, colour: 0 });
    }
  }
  return poses;
}
