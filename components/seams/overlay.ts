import type { Pen } from '../../engine/define/pen.ts';
import type { Overlay } from '../../engine/define/trait.ts';
import type { Species } from '../../engine/ecs/species.ts';
import type { World } from '../../engine/ecs/world.ts';

/** The colour of dots and other marks drawn on a body. */
export const INK = 0x0b1015;

export function eachEntity(draw: (world: World, entity: number, pen: Pen, species: Species) => void): Overlay['draw'] {
  return (world, species, entities, pen) => {
    for (const entity of entities) {
      pen.drawFor?.(entity);
      draw(world, entity, pen, species);
    }
  };
}

/** An overlay that is part of the body, and so has no switch in the page. */
export function bodyPart(about: string, draw: Parameters<typeof eachEntity>[0]): Overlay {
  return { about, fixed: true, draw: eachEntity(draw) };
}
