import { formatColour, OWN_COLOUR, parseColour } from '../../engine/base/colour.ts';
import type { Json } from '../../engine/base/json.ts';
import { colour } from '../../engine/define/params.ts';
import { defineOverride, defineTrait, type Override } from '../../engine/define/trait.ts';
import { isAlive } from '../../engine/ecs/births-and-deaths.ts';
import type { World } from '../../engine/ecs/world.ts';
import { clamp, cos, sin } from '../../engine/math/exact.ts';
import { Belongings } from '../body/belongings.ts';
import { bodyPart, INK } from '../seams/overlay.ts';

type Part = 'body' | 'eye' | 'core';

export function coloursOf(world: World, part: Part): Uint32Array {
  return part === 'body' ? world.body.colour : world.columns(Colours)[part];
}

function paint(part: Part): Override {
  return defineOverride({
    param: colour({ about: `The colour of its ${part}` }),
    apply(world, entity, name): void {
      coloursOf(world, part)[entity] = OWN_COLOUR | parseColour(name);
    },
  });
}

const PARTS = ['body', 'eye', 'core'] as const;

export const Colours = defineTrait({
  name: 'colours',
  about:
    'Has three colours that others can see and that its behaviours can change. Unlike a look, they are part of the run.',
  params: {
    body: colour({ default: 'white', about: 'Its membrane' }),
    eye: colour({ default: '#ffff00', about: 'Its eye' }),
    core: colour({ default: '#00ff00', about: 'The disc that shows its energy' }),
  },
  columns: { eye: { type: 'u32', shown: 'never' }, core: { type: 'u32', shown: 'never' } },
  born(world, entity, { makeup }): void {
    for (const part of PARTS) coloursOf(world, part)[entity] = OWN_COLOUR | parseColour(makeup.params(Colours)[part]);
  },
  retune(world, species, before, after): void {
    for (const part of PARTS) {
      const [column, old] = [coloursOf(world, part), OWN_COLOUR | parseColour(before[part])];
      for (const entity of species.roster())
        if (column[entity] === old) column[entity] = OWN_COLOUR | parseColour(after[part]);
    }
  },
  overrides: { eyeColour: paint('eye'), coreColour: paint('core') },
  report: (world, entity): Record<string, Json> => ({
    eyeColour: formatColour(coloursOf(world, 'eye')[entity]),
    coreColour: formatColour(coloursOf(world, 'core')[entity]),
  }),
  overlays: {
    charge: bodyPart('A pale core, filled by a disc as wide as its energy', (world, entity, pen, species): void => {
      const { x, y, radius, energy } = world.body;
      const full = Number.isFinite(species.maxEnergy) ? species.maxEnergy : species.startEnergy;
      const size = (radius[entity] / 2) * clamp(energy[entity] / (full || 1), 0, 1);
      pen.shape('disc', x[entity], y[entity], radius[entity] / 2, 0, 0xeef3f7, isAlive(world, entity) ? 1 : 0.3);
      pen.shape('disc', x[entity], y[entity], size, 0, coloursOf(world, 'core')[entity] & 0xffffff, 0.85);
    }),
    eye: bodyPart('An eye in front, with a pupil while it remembers anything', (world, entity, pen): void => {
      const { x, y, radius, heading } = world.body;
      const r = radius[entity];
      const [eyeX, eyeY] = [x[entity] + 0.75 * r * sin(heading[entity]), y[entity] - 0.75 * r * cos(heading[entity])];
      pen.shape(
        'disc',
        eyeX,
        eyeY,
        r / 4,
        0,
        coloursOf(world, 'eye')[entity] & 0xffffff,
        isAlive(world, entity) ? 0.9 : 0.3,
      );
      if (world.columns(Belongings).memory.has(entity)) pen.shape('disc', eyeX, eyeY, 0.11 * r, 0, INK, 1);
    }),
  },
});
