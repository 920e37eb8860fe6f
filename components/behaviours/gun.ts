import { quantity, speciesName } from '../../engine/define/params.ts';
import { defineTrait } from '../../engine/define/trait.ts';
import { Energy } from '../body/energy.ts';
import { Produces } from '../seams/breeding.ts';
import { canPropose, Launches } from '../seams/proposal.ts';

export const Gun = defineTrait({
  name: 'gun',
  about: 'Fires a shot straight ahead when a behaviour proposes it.',
  params: {
    fires: speciesName({ about: 'What it fires' }),
    energy: quantity({
      default: 0.1,
      min: 0,
      unit: 'energy',
      about: 'What the shot starts with; the firer needs more than this',
    }),
    cost: quantity({
      default: 0.1,
      min: 0,
      unit: 'energy',
      about: 'Paid for a shot, by a firer that has more than this',
    }),
    muzzle: quantity({ length: 1, default: 35, min: 0, max: 10_000, about: 'How far ahead the shot appears' }),
    speed: quantity({ length: 1, default: 10, min: 0, max: 1000, about: "The shot's speed" }),
  },
  needs: [Energy],
  unused: (_params, makeup) => ({ trait: !canPropose(makeup) && 'it has no behaviour to propose a shot' }),
  fills: [Produces, Launches],
  offers: ({ fires }) => [Produces.with([fires])],
});
