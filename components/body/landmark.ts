import { quantity, type ValuesOf } from '../../engine/define/params.ts';
import { defineTrait } from '../../engine/define/trait.ts';
import { eachEntity } from '../seams/overlay.ts';

const params = {
  neighbourhood: quantity({
    length: 1,
    default: 200,
    min: 0,
    max: 20_000,
    about: "The neighbourhood of others' vision",
  }),
  range: quantity({ length: 1, default: 100, min: 0, max: 10_000, about: "The range of others' vision" }),
};

function radiusOf({ neighbourhood, range }: ValuesOf<typeof params>): number {
  return Math.max(0, neighbourhood - range);
}

export const Landmark = defineTrait({
  name: 'landmark',
  about: 'Is just big enough to be seen from anywhere in its neighbourhood.',
  birthOnly: true,
  params,
  born(world, entity, { makeup }): void {
    world.body.radius[entity] = radiusOf(makeup.params(Landmark));
  },
  retuneOne({ body }, entity, values): void {
    body.radius[entity] = radiusOf(values);
  },
  retune({ body }, species, before, after): void {
    for (const entity of species.roster())
      if (body.radius[entity] === radiusOf(before)) body.radius[entity] = radiusOf(after);
  },
  overlays: {
    names: {
      about: "Each landmark's name",
      draw: eachEntity(({ body, identity }, entity, pen): void => {
        const name = identity.name.get(entity);
        if (name !== undefined && body.radius[entity] * pen.scale > 24)
          pen.label(body.x[entity], body.y[entity], String(name));
      }),
    },
  },
});
