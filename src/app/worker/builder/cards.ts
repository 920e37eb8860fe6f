/** The traits as cards. All but the step that each belongs to comes from its declaration. */

import { Breeding } from '../../../../components/seams/breeding.ts';
import { Diet } from '../../../../components/seams/diet.ts';
import { Behaviour } from '../../../../components/seams/proposal.ts';
import { Sense } from '../../../../components/seams/senses.ts';
import { Mind, Motion } from '../../../../components/seams/steering.ts';
import type { Json } from '../../../../engine/base/json.ts';
import { whyNoFormula } from '../../../../engine/define/params.ts';
import type { Registry } from '../../../../engine/define/registry.ts';
import type { Seam } from '../../../../engine/define/seam.ts';
import { isTrait, type Trait } from '../../../../engine/define/trait.ts';
import type { Card, CardParam, Step } from './types.ts';

/** A trait is in the first step that names it or a seam that it fills, and they stand in this order. */
const STEPS: readonly (readonly [Step, readonly (string | Seam)[]])[] = [
  ['Other', [Behaviour, 'spawning']],
  ['Body', ['energy', Motion, 'rooted', 'edible', 'regrow', 'size', 'solid', 'lifespan', 'mortality', 'corpse']],
  ['Senses', [Sense, 'vision']],
  ['Mind', [Mind, 'tracking', 'marking']],
  ['Diet', [Diet]],
  ['Breeding', [Breeding, 'mutation', 'fertility', 'sexes', 'mateChoice']],
  ['Look', ['look', 'inheritedColour']],
];
const PLACES = STEPS.flatMap(([step, marks]) => marks.map((mark) => ({ step, mark })));

/** These hold code or declarations, and have no parameters to show. */
const WRITTEN_TRAITS: readonly string[] = ['vars', 'genes', 'rules', 'script'];

function placeOf({ name, fills = [] }: Trait): number {
  const place = PLACES.findIndex(({ mark }) => (typeof mark === 'string' ? mark === name : fills.includes(mark)));
  return place < 0 ? PLACES.length : place;
}

function paramsOf({ params, cosmetic }: Trait): CardParam[] {
  return Object.entries(params)
    .filter(([, { convention }]) => !convention)
    .map(([key, param]) => {
      const { kind, about, unit, choices, refers, optional } = param;
      const canEvolve = ['number', 'flag'].includes(kind) && !cosmetic && !whyNoFormula(param) && !param.other;
      return { key, kind, about, unit, choices, refers, optional, default: param.default as Json, canEvolve };
    });
}

export function cardsOf({ traits }: Registry): Card[] {
  const ordered = traits.toSorted((a, b) => placeOf(a) - placeOf(b));
  // Behaviours stand last, so that the first way to meet a need is a plain one.
  const plainFirst = ordered.toSorted((a, b) => +(placeOf(a) === 0) - +(placeOf(b) === 0));
  const filling = (seam: Seam): string[] =>
    plainFirst.filter(({ fills }) => fills?.includes(seam)).map(({ name }) => name);
  return ordered.map((trait) => {
    const { name, about, needs = [], fills = [], overlays = {} } = trait;
    const inheritedOnly = WRITTEN_TRAITS.includes(name);
    return {
      trait: name,
      about,
      step: PLACES[placeOf(trait)]?.step ?? 'Other',
      needs: needs.map((need) =>
        isTrait(need) ? { what: need.name, metBy: [need.name] } : { what: need.what, metBy: filling(need) },
      ),
      rivals: fills.flatMap((seam) => (seam.single ? filling(seam) : [])).filter((other) => other !== name),
      params: inheritedOnly ? [] : paramsOf(trait),
      overlays: Object.keys(overlays),
      inheritedOnly,
    };
  });
}
