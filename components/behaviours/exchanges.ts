/** Behaviours that shoot, breed, give and trade. They go beside any mind. */
import * as z from 'zod/mini';
import { formatColour, packColour } from '../../engine/base/colour.ts';
import { isRecord, type JsonRecord } from '../../engine/base/json.ts';
import { data, fraction, optional, text } from '../../engine/define/params.ts';
import { Belongings } from '../body/belongings.ts';
import { Spawning } from '../breeding/spawning.ts';
import { type Bid, defineBehaviour, type Offer, type Rgb, type Self } from '../seams/proposal.ts';
import { Vision } from '../senses/vision.ts';
import { justBeside, traders } from './fixtures.ts';
import { Gun } from './gun.ts';

export function hexOf(rgb: Rgb): string {
  return formatColour(packColour(rgb));
}

/** A copy of itself, which like any new one gets a random heading and velocity. */
export function standardChild(self: Self): JsonRecord {
  return { at: justBeside(self), radius: self.radius, colour: hexOf(self.color) };
}

export const Shoot = defineBehaviour({
  name: 'shoot',
  about: 'Fires at random.',
  steers: false,
  params: { chance: fraction({ default: 0.05, about: 'Of firing in a tick' }) },
  needs: [Gun],
  propose: (self, { chance }) => ({ fireTorpedo: self.random.chance(chance) }),
});

export const Multiply = defineBehaviour({
  name: 'multiply',
  about: 'Proposes a copy of itself at random.',
  steers: false,
  params: { chance: fraction({ default: 0.004, about: 'Of proposing one in a tick' }) },
  needs: [Spawning],
  propose: (self, { chance }) => (self.random.chance(chance) ? { spawn: [standardChild(self)] } : {}),
});

export const Donate = defineBehaviour({
  name: 'donate',
  about: 'Offers an item, for nothing, to every mobile creature that overlaps it.',
  steers: false,
  params: { item: text({ default: 'key', about: 'What it gives' }) },
  needs: [Vision, Belongings],
  propose: (self, { item }) => ({
    transfer: traders(self).map(({ id }) => ({ other: id, bid: { inventory: item }, ask: {} })),
  }),
});

export const Unlock = defineBehaviour({
  name: 'unlock',
  about: 'Requests a key from whatever overlaps it, and offers one to any gate that will promise to open.',
  steers: false,
  params: {
    key: text({ default: 'key', about: 'The item that gates take' }),
    gate: text({ default: 'gate', about: 'The type or tag that it offers a key to' }),
  },
  needs: [Vision, Belongings],
  propose: (self, { key, gate }) => ({
    transfer: self.overlaps.flatMap((other): Offer[] => {
      const request = { other: other.id, bid: { request: { inventory: key } }, ask: { inventory: key } };
      if (!other.is(gate)) return [request];
      return [
        request,
        { other: other.id, bid: { inventory: key }, ask: (_mine, theirs) => Number(theirs.promise?.open) > 0 },
      ];
    }),
  }),
});

function holdsPath(value: unknown, path: readonly string[]): boolean {
  return (
    path.length === 0 || (isRecord(value) && Object.hasOwn(value, path[0]) && holdsPath(value[path[0]], path.slice(1)))
  );
}

const bidSchema = z.record(z.string(), z.json());

export const Barter = defineBehaviour({
  name: 'barter',
  about: 'Makes one offer to every mobile creature that overlaps it.',
  steers: false,
  params: {
    bid: data(bidSchema, 'a bid, such as { inventory: gem }', { about: 'What it pays' }),
    ask: data(bidSchema, 'a bid, such as { energy: 0.1 }', {
      default: {},
      about: 'Exactly what it wants; nothing makes it a gift',
    }),
    askAny: optional(text({ about: 'In place of `ask`, takes any bid that holds this, such as memory.secret' })),
  },
  needs: [Vision, Belongings],
  unused: ({ askAny }) => ({ ask: askAny !== undefined && 'askAny takes its place' }),
  propose(self, { bid, ask, askAny }) {
    const wanted: Offer['ask'] =
      askAny === undefined ? (ask as Bid) : (_mine, theirs) => holdsPath(theirs, askAny.split('.'));
    return { transfer: traders(self).map(({ id }) => ({ other: id, bid: bid as Bid, ask: wanted })) };
  },
});
