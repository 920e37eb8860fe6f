/** Behaviours of things that stand still and deal with whoever comes by. */

import { type JsonRecord, normalised } from '../../engine/base/json.ts';
import { Kills } from '../../engine/define/core.ts';
import { fraction, names, placements, quantity, text, wholeNumber } from '../../engine/define/params.ts';
import { defineOverride } from '../../engine/define/trait.ts';
import { cos, HALF_PI, sin, TAU } from '../../engine/math/exact.ts';
import { Belongings, memoryOf } from '../body/belongings.ts';
import { Energy } from '../body/energy.ts';
import { Solid } from '../body/solid.ts';
import { Spawning } from '../breeding/spawning.ts';
import { bodyPart } from '../seams/overlay.ts';
import { defineBehaviour, Harmful, type Self, type Sighting } from '../seams/proposal.ts';
import { Motion } from '../seams/steering.ts';
import { Vision } from '../senses/vision.ts';

function visitors(self: Self): Sighting[] {
  return self.overlaps.filter((other) => other.mobile);
}

/** Those visitors that can hold items and memories. */
export function traders(self: Self): Sighting[] {
  return visitors(self).filter((other) => other.trades);
}

/** The offset at which a child appears: just off its parent's centre. */
export function justBeside({ random }: Self): number[] {
  return [random.whole(-1, 1), random.whole(-1, 1)];
}

export const Feed = defineBehaviour({
  name: 'feed',
  about: 'Gives energy to every mobile creature that overlaps it, while it has enough.',
  steers: false,
  params: {
    amount: quantity({ default: 0.01, min: 0, unit: 'energy', about: 'Given to each in a tick' }),
    except: names({ default: ['torpedo'], about: 'Types or tags that get nothing' }),
  },
  needs: [Vision, Energy],
  propose: (self, { amount, except }) => ({
    transfer: visitors(self)
      .filter((other) => other.feeds && !except.some((flag) => other.is(flag)))
      .map(({ id }) => ({ other: id, bid: { energy: amount }, ask: {} })),
  }),
});

export const Zap = defineBehaviour({
  name: 'zap',
  about: 'Destroys energy in every mobile creature that overlaps it. It needs no consent, and gains nothing.',
  steers: false,
  params: { amount: quantity({ default: 0.1, min: 0, unit: 'energy', about: 'Taken from each in a tick' }) },
  needs: [Vision],
  fills: [Harmful, Kills],
  offers: () => [Kills.with({ cause: 'zapped', reaches: (victim) => victim.has(Motion) && victim.has(Energy) })],
  propose: (self, { amount }) => ({
    transfer: visitors(self).map(({ id }) => ({ other: id, bid: {}, ask: { energy: amount } })),
  }),
});

export const Nursery = defineBehaviour({
  name: 'nursery',
  about: 'Now and then proposes one of the products that its placement lists under `makes`.',
  steers: false,
  params: { chance: fraction({ default: 0.02, about: 'Of proposing one in a tick' }) },
  columns: { makes: { type: 'json' } },
  needs: [Spawning],
  overrides: {
    makes: defineOverride({
      param: placements({ about: "A nursery's products, which it picks among evenly" }),
      apply(world, entity, products): void {
        world.columns(Nursery).makes.set(entity, normalised(products));
      },
    }),
  },
  propose(self, { chance }, privilege): { spawn?: JsonRecord[] } {
    const products = privilege.own(Nursery, 'makes') as readonly JsonRecord[] | undefined;
    if (!products || !self.random.chance(chance)) return {};
    return { spawn: [{ ...products[self.random.below(products.length)], at: justBeside(self) }] };
  },
});

export const Chest = defineBehaviour({
  name: 'chest',
  about: 'Hands any item that it holds to a visitor who requests it.',
  steers: false,
  params: {},
  needs: [Vision, Belongings],
  propose: (self) => ({
    transfer: traders(self).flatMap(({ id }) =>
      self.inventory.map((inventory) => ({ other: id, bid: { inventory }, ask: { request: { inventory } } })),
    ),
  }),
  overlays: {
    shimmer: bodyPart('A ring of changing colour', ({ body, tick }, entity, pen): void => {
      const rgb = [2, 3, 5].reduce((sum, period) => (sum << 8) | (128 + 127 * sin(tick / period)), 0);
      pen.shape('band', body.x[entity], body.y[entity], body.radius[entity], 0, rgb, 0.6);
    }),
  },
});

export const Gate = defineBehaviour({
  name: 'gate',
  about: 'Is solid until a visitor pays it a key, for which it promises to open for a while.',
  steers: false,
  params: {
    key: text({ default: 'key', about: 'The item that it takes' }),
    opensFor: wholeNumber({ default: 100, min: 1, max: 10_000, unit: 'ticks', about: 'How long it stays open' }),
  },
  needs: [Vision, Belongings, Solid],
  propose(self, { key, opensFor }) {
    const open = Number(self.memory.open ?? 0);
    const transfer = traders(self).map(({ id }) => ({
      other: id,
      bid: { promise: { open: opensFor } },
      ask: { inventory: key },
    }));
    return { transfer, memory: { open: open - 1 }, properties: { solid: open <= 0 } };
  },
  overlays: {
    bars: bodyPart('A turning cross, with a ring round it while it is shut', (world, entity, pen): void => {
      const [x, y, size] = [world.body.x[entity], world.body.y[entity], world.body.radius[entity] / 2];
      const shut = Number(memoryOf(world, entity).open ?? 0) <= 0;
      for (const angle of [world.tick / TAU, world.tick / TAU + HALF_PI]) {
        const [dx, dy] = [0.9 * size * sin(angle), 0.9 * size * cos(angle)];
        pen.line(x - dx, y - dy, 2 * dx, 2 * dy, size / 4, 0xf5b041, shut ? 0.6 : 0.3);
      }
      if (shut) pen.shape('band', x, y, 1.1 * size, 0, 0xf5b041, 1);
    }),
  },
});
