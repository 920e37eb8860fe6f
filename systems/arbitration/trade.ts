import { Belongings, inventoryOf, remember, setInventory } from '../../components/body/belongings.ts';
import { Energy } from '../../components/body/energy.ts';
import { Behaviour, type Bid, Harmful } from '../../components/seams/proposal.ts';
import { Motion } from '../../components/seams/steering.ts';
import { messageOf } from '../../engine/base/errors.ts';
import { sameJson } from '../../engine/base/json.ts';
import { isAlive } from '../../engine/ecs/births-and-deaths.ts';
import { exchangeRate, Outflow, spend, transfer } from '../../engine/ecs/ledger.ts';
import { hasTrait } from '../../engine/ecs/queries.ts';
import type { World } from '../../engine/ecs/world.ts';
import { defineJointSystem } from '../../engine/run/define-system.ts';
import { LastBlows } from '../shared/last-blows.ts';
import { type CheckedOffer, PendingActions } from '../shared/pending-actions.ts';

interface Transaction {
  readonly offer: CheckedOffer;
  /** The other side's, in a two-sided one. */
  readonly answer?: CheckedOffer;
  readonly lot: number;
}

function isEmpty(part: CheckedOffer['ask']): boolean {
  return typeof part !== 'function' && Object.keys(part).length === 0;
}

/** A rule may have killed a party since the offer was made, and given its entity to a newborn. */
function stillStands(world: World, { self, other, uids }: CheckedOffer): boolean {
  const { uid } = world.identity;
  return isAlive(world, self) && isAlive(world, other) && uid[self] === uids[0] && uid[other] === uids[1];
}

/** Every one-sided offer, and every pairing of a two-sided offer with one from the other side, in random order. */
function transactionsOf(world: World, offers: readonly CheckedOffer[]): Transaction[] {
  const transactions: Transaction[] = [];
  const waiting = new Map<string, CheckedOffer[]>();
  for (const offer of offers) {
    if (isEmpty(offer.ask) || isEmpty(offer.bid)) {
      transactions.push({ offer, lot: world.lot(offer.key, 0) });
      continue;
    }
    for (const answer of waiting.get(`${offer.other} ${offer.self}`) ?? []) {
      transactions.push({ offer, answer, lot: world.lot(offer.key, answer.key) });
    }
    const pair = `${offer.self} ${offer.other}`;
    if (!waiting.get(pair)?.push(offer)) waiting.set(pair, [offer]);
  }
  return transactions.sort((a, b) => a.lot - b.lot);
}

function canAfford(world: World, { self, bid: { energy, inventory } }: CheckedOffer): boolean {
  if (energy !== undefined && world.body.energy[self] <= energy) return false;
  return inventory === undefined || inventoryOf(world, self).some((item) => sameJson(item, inventory));
}

function accepts(world: World, { self, bid, ask }: CheckedOffer, theirs: Bid): boolean {
  if (typeof ask !== 'function') return sameJson(ask, theirs);
  try {
    return Boolean(ask(bid, theirs));
  } catch (error) {
    PendingActions.of(world).drop(world, self, 'an ask', messageOf(error));
    return false;
  }
}

function pay(world: World, { self, other, bid: { energy, inventory, memory, promise } }: CheckedOffer): void {
  if (energy !== undefined) transfer(world, self, other, energy);
  if (inventory !== undefined) {
    const items = inventoryOf(world, self);
    setInventory(
      world,
      self,
      items.toSpliced(
        items.findIndex((item) => sameJson(item, inventory)),
        1,
      ),
    );
    setInventory(world, other, [...inventoryOf(world, other), inventory]);
  }
  if (memory) remember(world, other, memory);
  if (promise) PendingActions.of(world).memories.push({ entity: self, record: promise });
}

/** Why an offer of nothing comes to nothing, if it does. */
function whyHarmless(world: World, { self, other, ask }: CheckedOffer): string | undefined {
  if (!hasTrait(world, self, Harmful)) return 'it bids nothing, and only what can harm takes without consent';
  if (typeof ask === 'function' || Object.keys(ask).some((kind) => kind !== 'energy'))
    return 'only energy can be taken without consent';
  if (!world.speciesOf(other).makeup.has(Motion)) return 'only what can move can be harmed';
  return hasTrait(world, other, Energy) ? undefined : 'the other has no energy to lose';
}

function harm(world: World, offer: CheckedOffer): void {
  const { self, other, ask } = offer;
  const [victim, harmless] = [world.speciesOf(other), whyHarmless(world, offer)];
  if (harmless) PendingActions.of(world).drop(world, self, 'an offer', harmless);
  if (harmless || typeof ask === 'function' || !ask.energy || !isAlive(world, other)) return;
  const blow = ask.energy * exchangeRate(world.speciesOf(self), victim);
  const before = world.body.energy[other];
  spend(world, other, Math.max(0, Math.min(blow, before)), Outflow.harm);
  world.scratch(LastBlows).note(world, other, before, 'zapped');
}

function bind(world: World, entity: number, partner: number): void {
  const { bonds } = PendingActions.of(world);
  const partners = bonds.get(entity) ?? [];
  if (!partners.includes(partner)) bonds.set(entity, [...partners, partner]);
}

function settle(world: World, { offer, answer }: Transaction, used: Set<CheckedOffer>): void {
  if (!answer) {
    if (isEmpty(offer.bid)) harm(world, offer);
    else if (canAfford(world, offer)) pay(world, offer);
    return;
  }
  if (used.has(offer) || used.has(answer) || !canAfford(world, offer) || !canAfford(world, answer)) return;
  if (!accepts(world, offer, answer.bid) || !accepts(world, answer, offer.bid)) return;
  used.add(offer).add(answer);
  for (const side of world.lot(answer.key, offer.key) < 0.5 ? [offer, answer] : [answer, offer]) pay(world, side);
  if (offer.bid.boundTo === undefined || answer.bid.boundTo === undefined) return;
  bind(world, offer.self, answer.self);
  bind(world, answer.self, offer.self);
}

export const trade = defineJointSystem({
  name: 'trade',
  phase: 'arbitration',
  about: 'Old bonds end. Gifts, blows and matched offers are settled one by one, in an order drawn by lot.',
  trait: Behaviour,
  run(world): void {
    const { offers, bonds } = PendingActions.of(world);
    const { boundTo } = world.columns(Belongings);
    const used = new Set<CheckedOffer>();
    const standing = offers.filter((offer) => stillStands(world, offer));
    for (const transaction of transactionsOf(world, standing)) settle(world, transaction, used);
    boundTo.clear();
    const { uid } = world.identity;
    for (const [entity, partners] of bonds) {
      boundTo.set(
        entity,
        partners.sort((a, b) => uid[a] - uid[b]).map((partner) => uid[partner]),
      );
    }
  },
});
