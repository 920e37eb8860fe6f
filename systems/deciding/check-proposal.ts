/** Checks the parts of a proposal. Each function throws an Error that says why a part must be dropped. */

import { Colours } from '../../components/appearance/colours.ts';
import { Belongings } from '../../components/body/belongings.ts';
import { Energy } from '../../components/body/energy.ts';
import { Solid } from '../../components/body/solid.ts';
import { Spawning } from '../../components/breeding/spawning.ts';
import type { Bid, Offer, Proposal } from '../../components/seams/proposal.ts';
import { Motion } from '../../components/seams/steering.ts';
import { isRecord, type JsonRecord, normalised } from '../../engine/base/json.ts';
import type { Trait } from '../../engine/define/trait.ts';
import { paramsFor } from '../../engine/ecs/own-params.ts';
import { hasTrait } from '../../engine/ecs/queries.ts';
import type { World } from '../../engine/ecs/world.ts';
import type { CheckedOffer, Child } from '../shared/pending-actions.ts';
import { PendingActions } from '../shared/pending-actions.ts';
import type { Perceiver, Seen } from '../shared/perception.ts';

const MOST_IN_A_LIST = 1000;
const PROPERTIES = ['color', 'eyeColor', 'coreColor', 'solid'];
const OFFER_PARTS = ['self', 'other', 'bid', 'ask'];
const BID_KINDS = ['energy', 'inventory', 'memory', 'promise', 'request', 'boundTo'];

export function requireThat(holds: boolean, otherwise: string): asserts holds {
  if (!holds) throw new Error(otherwise);
}

export function checkList(value: unknown, extra = 0): readonly unknown[] {
  requireThat(
    Array.isArray(value) && value.length <= MOST_IN_A_LIST + extra,
    'it must be a list, and not too long a one',
  );
  return value;
}

export function checkRecord(value: unknown): JsonRecord {
  requireThat(isRecord(value), 'it must be a mapping');
  return normalised(value) as JsonRecord;
}

function isCalled(one: Seen, id: unknown): boolean {
  return id === one.id || (typeof id === 'string' && id === one.name);
}

function checkBid(value: unknown, side: 'bid' | 'ask'): Bid {
  requireThat(isRecord(value), `its ${side} is missing, or is no mapping`);
  const bid = normalised(value) as Bid;
  requireThat(
    Object.keys(bid).every((kind) => BID_KINDS.includes(kind)),
    `its ${side} may hold only ${BID_KINDS.join(', ')}`,
  );
  const { energy = 0, memory = {}, promise = {} } = bid;
  requireThat(typeof energy === 'number' && energy >= 0, 'energy must be a number, and not negative');
  requireThat(isRecord(memory) && isRecord(promise), 'a memory or a promise must be a mapping');
  return bid;
}

export function checkOffer(world: World, self: Perceiver, offer: unknown, key: number): CheckedOffer {
  requireThat(isRecord(offer), 'it must be a mapping');
  for (const key in offer)
    if (!OFFER_PARTS.includes(key))
      PendingActions.of(world).drop(
        world,
        self.entity,
        'part of an offer',
        `it may hold only ${OFFER_PARTS.join(', ')}`,
      );
  requireThat(offer.self === undefined || isCalled(self, offer.self), 'self must be the proposer');
  const other = self.overlapping(offer.other);
  requireThat(other !== undefined, 'other must be one that it overlaps');
  const bid = checkBid(offer.bid, 'bid');
  const ask = typeof offer.ask === 'function' ? (offer.ask as Offer['ask']) : checkBid(offer.ask, 'ask');
  requireThat(bid.boundTo === undefined || isCalled(self, bid.boundTo), 'boundTo must be its own id');
  const bothHave = (trait: Trait): boolean =>
    hasTrait(world, self.entity, trait) && hasTrait(world, other.entity, trait);
  requireThat(bid.energy === undefined || bothHave(Energy), 'both must have energy');
  const goods = [bid.inventory, bid.memory, bid.promise, bid.boundTo].some((part) => part !== undefined);
  requireThat(!goods || bothHave(Belongings), 'both must have belongings');
  const isGift = typeof ask !== 'function' && Object.keys(ask).length === 0;
  if (isGift && (bid.boundTo !== undefined || bid.request !== undefined))
    PendingActions.of(world).drop(world, self.entity, 'part of an offer', 'a bond or a request needs an ask');
  const { uid } = world.identity;
  return { self: self.entity, other: other.entity, uids: [uid[self.entity], uid[other.entity]], bid, ask, key };
}

/** Only a nursery can give a child possessions, or make it other than its species is. */
const INHERITABLE = [
  'name',
  'heading',
  'velocity',
  'randomVelocity',
  'radius',
  'colour',
  'eyeColour',
  'coreColour',
  'memory',
];

export function checkChild(world: World, maker: number, record: unknown): Child {
  const parent = world.speciesOf(maker);
  requireThat(hasTrait(world, maker, Spawning), 'it does not have the trait spawning');
  const { free, kinds } = paramsFor(world, maker, Spawning);
  const { species: name = parent.name, at = [0, 0], ...fields } = checkRecord(record);
  const species = [parent.makeup.prefix + name, name].flatMap((full) =>
    world.species.filter((one) => one.name === full),
  )[0];
  requireThat(
    species !== undefined && (free || species === parent || kinds.includes(species.name)),
    'it may not spawn that species',
  );
  requireThat(
    Array.isArray(at) && at.length === 2 && at.every((part) => typeof part === 'number'),
    'at must be [x, y]',
  );
  const known = new Map(species.components.flatMap((component) => Object.entries(component.overrides ?? {})));
  const overrides = [...known].flatMap(([field, override]) => {
    if (fields[field] === undefined || !(free || INHERITABLE.includes(field))) return [];
    const result = override.param.schema.safeParse(fields[field]);
    requireThat(
      result.success && !override.check?.(result.data, species.makeup),
      `${field} must be ${override.param.expects}`,
    );
    if (free || field !== 'memory') return [[override, result.data] as const];
    const { genome } = result.data as JsonRecord;
    return [[override, genome === undefined ? {} : { genome }] as const];
  });
  requireThat(
    Object.keys(fields).every((field) => known.has(field)),
    `a child takes only species, at, ${[...known.keys()].join(', ')}`,
  );
  const memory = isRecord(fields.memory) ? Object.keys(fields.memory).filter((key) => key !== 'genome') : [];
  const withheld = [
    ...Object.keys(fields).filter((field) => !INHERITABLE.includes(field)),
    ...memory.map((key) => `memory.${key}`),
  ];
  if (!free && withheld.length > 0) {
    const why = `only a free spawner can give it that; a parent passes on only memory.genome`;
    PendingActions.of(world).drop(world, maker, `a child's ${withheld.join(' and ')}`, why);
  }
  return { species, offset: [at[0], at[1]], overrides };
}

/** What the proposer cannot change is dropped, and the rest stands. */
export function checkProperties(world: World, entity: number, value: unknown): NonNullable<Proposal['properties']> {
  requireThat(isRecord(value), 'they must be a mapping');
  const { color, eyeColor, coreColor, solid } = value;
  const isChannel = (part: unknown): boolean =>
    Number.isInteger(part) && (part as number) >= 0 && (part as number) <= 255;
  for (const rgb of [color, eyeColor, coreColor]) {
    requireThat(
      rgb === undefined || (Array.isArray(rgb) && rgb.length === 3 && rgb.every(isChannel)),
      'a colour must be three whole numbers from 0 to 255',
    );
  }
  requireThat(solid === undefined || typeof solid === 'boolean', 'solid must be true or false');
  const drop = (what: string, why: string): void => PendingActions.of(world).drop(world, entity, what, why);
  if (Object.keys(value).some((key) => !PROPERTIES.includes(key)))
    drop('a property', `there are only ${PROPERTIES.join(', ')}`);
  if ((eyeColor || coreColor) && !hasTrait(world, entity, Colours))
    drop('a colour', 'it does not have the trait colours');
  if (solid !== undefined && (!hasTrait(world, entity, Solid) || world.speciesOf(entity).makeup.has(Motion)))
    drop('a change of solidity', 'that takes the trait solid, and no way of moving');
  return { color, eyeColor, coreColor, solid } as NonNullable<Proposal['properties']>;
}
