/** What stands between a recipe and its release. */

import { button, make } from '../../shell/dom.ts';
import { inWords } from '../../shell/words.ts';
import type { Card, Recipe, Review } from '../../worker/protocol.ts';
import { type Edit, needInWords } from './card-view.ts';
import { unmetNeeds, withCard, without } from './recipe-edits.ts';

const MOST_OFFERED = 4;

/** Each thing that the chosen cards lack, with a button for each card that would do. */
export function needItems(recipe: Recipe, cards: readonly Card[], edit: Edit): HTMLElement[] {
  const add = (name: string): void =>
    edit((now, around) => withCard(now, cards.find(({ trait }) => trait === name) as Card, cards, around));
  const lacks = cards
    .filter(({ trait }) => trait in recipe.traits)
    .flatMap((card) => unmetNeeds(recipe, card).map((need) => ({ trait: card.trait, need })));
  const firsts = lacks.filter(({ need }, i) => lacks.findIndex((other) => other.need.what === need.what) === i);
  return firsts.map(({ trait, need }) =>
    make(
      'li',
      { className: 'problem' },
      make('p', {}, `${inWords(trait)} needs ${needInWords(need)}.`),
      ...need.metBy
        .slice(0, MOST_OFFERED)
        .map((other) => button(`Add ${inWords(other)}`, () => add(other), { className: 'small' })),
      button(`Remove ${inWords(trait)}`, () => edit((now) => without(now, [trait])), { className: 'small' }),
    ),
  );
}

export function reviewItems({ problems, warnings }: Review): HTMLElement[] {
  return [
    ...problems.map((text) => make('li', { className: 'problem' }, text)),
    ...warnings.map((text) => make('li', {}, text)),
  ];
}
