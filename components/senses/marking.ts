import { TileUse } from '../../engine/define/core.ts';
import { optional, scentName, wholeNumber } from '../../engine/define/params.ts';
import { defineSeam } from '../../engine/define/seam.ts';
import { defineTrait } from '../../engine/define/trait.ts';
import type { World } from '../../engine/ecs/world.ts';

/** A mind's say in marking. */
export interface TrailChoice {
  readonly scents: readonly string[];
  /** By entity: which of those scents it lays, and how many moves it is from where its trail began. */
  state(world: World): { readonly choice: Uint8Array; readonly moves: Uint32Array };
}

export const Trail = defineSeam<TrailChoice>('a choice of scent', { single: true });

export const Marking = defineTrait({
  name: 'marking',
  about: 'Adds scent to the tile that it stands on, every tick.',
  params: {
    scent: optional(scentName({ about: 'What it lays, unless its mind chooses' })),
    strength: wholeNumber({ default: 32, min: 0, max: 255, about: 'A fresh mark' }),
    fadeMoves: wholeNumber({
      default: 0,
      min: 0,
      max: 1000,
      about: 'Marks weaken by 1 for this many moves since the trail began, or since birth; 0 means never',
    }),
  },
  fills: [TileUse],
  check: ({ scent }, makeup) =>
    scent === undefined && !makeup.has(Trail) ? 'it needs a scent, or a mind that chooses one' : undefined,
});
