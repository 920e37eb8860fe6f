import { names } from '../../engine/define/params.ts';
import { defineTrait } from '../../engine/define/trait.ts';
import { Readings, Sense } from '../seams/senses.ts';
import { Vision } from './vision.ts';

export const SPOTTING = 'spotting';
const MOST_KINDS = 16;

/** Such as ventNear and ventSide. */
function labelsOf(kind: string, place: number): string[] {
  const name = /^[a-z]\w*$/i.test(kind) ? kind : `kind${place + 1}_`;
  return [`${name}Near`, `${name}Side`];
}

export const Spotting = defineTrait({
  name: 'spotting',
  about:
    'Turns what its vision sees into two readings for the nearest of each kind: how near it is, from 0 to 1, and to which side, from -1 for left to 1 for right. Both are 0 for none.',
  params: { kinds: names({ timing: 'restart', about: 'Types or tags, as a behaviour knows them' }) },
  uses: [Readings],
  needs: [Vision],
  fills: [Sense],
  offers: ({ kinds }) => [Sense.with({ name: SPOTTING, length: 2 * kinds.length, labels: kinds.flatMap(labelsOf) })],
  check({ kinds }): string | undefined {
    if (kinds.length === 0 || kinds.length > MOST_KINDS) return `expected from 1 to ${MOST_KINDS} kinds to spot`;
    const twice = kinds.find((kind, i) => kinds.indexOf(kind) !== i);
    return twice === undefined ? undefined : `${twice} is listed twice among the kinds to spot`;
  },
  unused({ kinds }, _makeup, all): { kinds?: string } {
    const absent = kinds.filter((kind) => !all.some((other) => other.is(kind)));
    return { kinds: absent.length > 0 ? `nothing here is a ${absent.join(' or a ')}` : undefined };
  },
});
