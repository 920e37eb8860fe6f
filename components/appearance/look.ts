import * as z from 'zod/mini';
import { Reserve } from '../../engine/define/core.ts';
import { choice, colour, data, fraction, names, optional, quantity, wholeNumber } from '../../engine/define/params.ts';
import { SHAPES } from '../../engine/define/pen.ts';
import { defineTrait } from '../../engine/define/trait.ts';
import { Genes } from '../seams/genes.ts';

export const Look = defineTrait({
  name: 'look',
  about: 'How it is drawn. It has no effect on the run.',
  cosmetic: true,
  params: {
    shape: {
      ...optional(choice<string>(SHAPES, { about: 'An arrow if it moves and a disc if not, when left out' })),
      refers: 'shapes' as const,
    },
    size: quantity({ default: 1, min: 0, max: 10, about: 'Drawn size, as a multiple of its body' }),
    colour: optional(colour({ about: 'Its colour, unless it has one of its own' })),
    opacity: fraction({ default: 1, about: 'From 0, unseen, to 1, solid' }),
    rim: optional(colour({ about: 'Draws a ring of this colour round it' })),
    colourBy: {
      ...choice<string>(['nothing', 'energy', 'genes'], {
        default: 'nothing',
        about: 'What shades it from `colour` towards `towards`. It can also be one of its variables, or a formula',
      }),
      refers: 'variables' as const,
    },
    towards: colour({ default: 'white', about: 'The colour at the high end' }),
    fullAt: optional(
      quantity({ min: 1e-9, unit: 'energy', about: 'Energy at the high end; its most, or its start, if left out' }),
    ),
    glyph: optional(
      data(z.string().check(z.regex(/^[^\p{C}\p{M}]$/u)), 'one printable character', {
        about: 'Its character in the text picture; the first of its name if left out',
      }),
    ),
    layer: optional(
      wholeNumber({
        min: -9,
        max: 9,
        noFormula: 'a species is drawn all at once',
        about: 'Higher layers are drawn on top; 1 if it moves and 0 if not, when left out',
      }),
    ),
    overlays: {
      ...names({ default: [], about: 'Extra drawings, by name; each is drawn if one of its traits offers it' }),
      refers: 'overlays' as const,
    },
  },
  unused: ({ colourBy }) => ({
    towards: colourBy === 'nothing' && 'colourBy is nothing',
    fullAt: colourBy !== 'energy' && 'colourBy is not energy',
  }),
  check({ colourBy }, makeup): string | undefined {
    if (colourBy === 'genes' && !makeup.has(Genes)) return 'colourBy is genes, but the species has none';
    if (colourBy === 'energy' && !makeup.has(Reserve)) return 'colourBy is energy, but the species has none';
    return undefined;
  },
});
