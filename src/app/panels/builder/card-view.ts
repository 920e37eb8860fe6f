import { make, setText } from '../../shell/dom.ts';
import { inWords } from '../../shell/words.ts';
import { type Card, type CardParam, OWN_KIND, type Recipe, type Surroundings } from '../../worker/protocol.ts';
import { fieldFor } from './fields.ts';
import { namedScents, unmetNeeds, valueIn, withCard, withEvolving, without, withValue } from './recipe-edits.ts';

export type Edit = (change: (recipe: Recipe, surroundings: Surroundings) => Recipe) => void;

/** A seam is already in words, and a trait has the name of its card. */
export function needInWords({ what, metBy }: Card['needs'][number]): string {
  return what === metBy[0] ? inWords(what) : what;
}

/** One trait: what it does, what it needs and, once it is chosen, its values. */
export class CardView {
  readonly element: HTMLElement;
  readonly card: Card;
  private readonly cards: readonly Card[];
  private readonly edit: Edit;
  private readonly box: HTMLInputElement;
  private readonly needs = make('p', { className: 'needs' });
  private readonly replaces = make('p', { className: 'needs' });
  private readonly values = make('div', { className: 'values' });
  private rows: ((recipe: Recipe, surroundings: Surroundings) => void)[] | undefined;

  constructor(card: Card, cards: readonly Card[], edit: Edit) {
    const { trait, about } = card;
    const words = make('div', { id: `card-${trait}` }, make('p', {}, about), this.needs, this.replaces);
    this.card = card;
    this.cards = cards;
    this.edit = edit;
    this.box = make('input', { type: 'checkbox', ariaLabel: inWords(trait) });
    this.box.setAttribute('aria-describedby', words.id);
    this.box.addEventListener('change', () =>
      edit((recipe, around) => (this.box.checked ? withCard(recipe, card, cards, around) : without(recipe, [trait]))),
    );
    const face = make('label', {}, this.box, make('strong', {}, inWords(trait)), words);
    this.element = make('div', { className: 'trait-card' }, face, this.values);
  }

  show(recipe: Recipe, surroundings: Surroundings): void {
    const { card } = this;
    const isChosen = card.trait in recipe.traits;
    const unmet = unmetNeeds(recipe, card);
    const rivals = card.rivals.filter((rival) => rival in recipe.traits);
    this.element.hidden = card.inheritedOnly && !recipe.original?.traits[card.trait];
    this.box.checked = isChosen;
    const needs = card.needs.map((need) => `${needInWords(need)}${unmet.includes(need) ? '' : ' ✓'}`);
    setText(this.needs, needs.length > 0 ? `Needs ${needs.join(', ')}` : '');
    this.needs.classList.toggle('unmet', isChosen && unmet.length > 0);
    setText(this.replaces, rivals.length > 0 ? `Takes the place of ${rivals.map(inWords).join(', ')}` : '');
    this.values.hidden = !isChosen || card.params.length === 0;
    if (!isChosen) return;
    this.rows ??= card.params.map((param) => this.addRow(param));
    for (const show of this.rows) show(recipe, surroundings);
  }

  private offered({ refers }: CardParam, recipe: Recipe, { species, scents }: Surroundings): string[] {
    if (refers === 'scents') return [...scents, ...namedScents(recipe, this.cards)];
    if (refers !== 'overlays') return [...species, OWN_KIND];
    return this.cards.flatMap(({ trait, overlays }) => (trait in recipe.traits ? overlays : []));
  }

  private addRow(param: CardParam): (recipe: Recipe, surroundings: Surroundings) => void {
    const { trait } = this.card;
    const { key, unit, about, canEvolve } = param;
    const [path, label] = [`${trait}.${key}`, `${inWords(trait)}: ${inWords(key)}`];
    const field = fieldFor(param, label, (value) => this.edit((recipe) => withValue(recipe, trait, key, value)));
    const evolves = make('input', { type: 'checkbox', ariaLabel: `${label} evolves` });
    evolves.addEventListener('change', () => this.edit((recipe) => withEvolving(recipe, path, evolves.checked)));
    const mark = make('label', { title: 'Children inherit it, with a small random change' }, evolves, 'evolves');
    const help = make(
      'p',
      { id: `help-${path}`, className: 'note' },
      about.replaceAll('`', '') + (unit ? ` (${unit})` : ''),
    );
    field.element.setAttribute('aria-describedby', help.id);
    this.values.append(make('div', {}, make('span', {}, inWords(key)), field.element, mark, help));
    return (recipe, surroundings) => {
      const value = valueIn(recipe, trait, key) ?? param.default;
      field.show(value, this.offered(param, recipe, surroundings));
      evolves.checked = recipe.evolving.includes(path);
      mark.hidden = !evolves.checked && !(canEvolve && ['number', 'boolean'].includes(typeof value));
    };
  }
}
