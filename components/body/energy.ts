import { conventionSwitch } from '../../engine/define/conventions.ts';
import { DiesOf, Reserve } from '../../engine/define/core.ts';
import type { Makeup } from '../../engine/define/makeup.ts';
import { choice, flag, optional, quantity } from '../../engine/define/params.ts';
import { defineTrait } from '../../engine/define/trait.ts';
import { Inflow, Outflow, settleAt } from '../../engine/ecs/ledger.ts';
import type { World } from '../../engine/ecs/world.ts';
import { OutlastsEating } from '../seams/diet.ts';

/** For the `unused` of a way of breeding: why it can never have as much energy as that takes. */
export function neverReaches(makeup: Makeup, needed: number, exceed: boolean): string | false {
  const most = makeup.one(Reserve)?.max ?? Number.POSITIVE_INFINITY;
  return (
    (exceed ? needed >= most : needed > most) &&
    `it needs ${exceed ? 'over ' : ''}${needed} energy and holds no more than ${most}`
  );
}

function holdToMax(world: World, entity: number, { max }: { readonly max: number | undefined }): void {
  if (max !== undefined && world.body.energy[entity] > max)
    settleAt(world, entity, max, Inflow.revaluedUp, Outflow.revaluedDown);
}

export const Energy = defineTrait({
  name: 'energy',
  about: 'Lives on a store of energy, and dies when it runs out.',
  params: {
    start: quantity({
      default: 100,
      min: 0,
      unit: 'energy',
      timing: 'founders',
      about: 'Energy of one that is placed',
    }),
    startUpTo: optional(
      quantity({
        min: 0,
        unit: 'energy',
        timing: 'founders',
        about: 'Makes that energy random, from `start` up to this',
      }),
    ),
    max: optional(quantity({ min: 0, unit: 'energy', about: 'The most that it can hold; no ceiling if left out' })),
    upkeep: quantity({ default: 0, min: 0, unit: 'energy', about: 'Paid at the end of every tick' }),
    income: quantity({ default: 0, min: 0, unit: 'energy', about: 'Gained from nowhere at the end of every tick' }),
    dies: choice(['atZero', 'belowZero', 'never'], {
      default: 'atZero',
      about: 'How low its energy must be to kill it',
    }),
    lastChance: flag({ default: true, about: 'One that runs out on its way may still eat in that tick, and so live' }),
    outlastsEating: conventionSwitch('neverDies'),
  },
  fills: [Reserve, OutlastsEating, DiesOf],
  offers({ start, startUpTo, max = Number.POSITIVE_INFINITY, dies, outlastsEating }) {
    const reserve = Reserve.with({ start, startUpTo, max });
    if (dies !== 'never') return [reserve, DiesOf.with('starvation')];
    return outlastsEating ? [reserve, OutlastsEating.with({ bites: true })] : [reserve];
  },
  unused: ({ start, startUpTo = start, max = Number.POSITIVE_INFINITY, dies }) => ({
    start: start > max && `it holds no more than ${max}`,
    startUpTo: startUpTo > max && `it holds no more than ${max}`,
    lastChance: dies === 'never' && 'it never dies',
  }),
  measure: (_world, { totals }) => ({ meanLifespan: totals.deaths === 0 ? null : totals.lifespans / totals.deaths }),
  retuneOne: holdToMax,
  retune(world, species, _before, after): void {
    if (after.max !== undefined) for (const entity of species.roster()) holdToMax(world, entity, after);
  },
});
