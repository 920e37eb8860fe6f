import { grouped } from '../../../../engine/base/limits.ts';
import type { Session } from '../../player/connection.ts';
import type { RunListener } from '../../player/run-listener.ts';
import { button, make, setOptions } from '../../shell/dom.ts';
import { attempt, banner, dismissBanner, toast } from '../../shell/messages.ts';
import type { Panel } from '../../shell/panel.ts';
import type { Card, Description, Recipe, Review, Status, Step, Surroundings } from '../../worker/protocol.ts';
import { needItems, reviewItems } from './advice.ts';
import { CardView, type Edit } from './card-view.ts';
import { PreviewView } from './preview-view.ts';
import { blankRecipe, copiedRecipe, nextVersion } from './recipe-edits.ts';
import { Steps } from './steps.ts';
import './builder.css';

/** Typing and dragging make many changes, and each review copies the world. */
const SETTLE_MILLISECONDS = 250;
const INTROS: Readonly<Record<Step, string>> = {
  Body: 'An animal has Energy and one way of moving. A plant is Rooted and Edible.',
  Senses: 'What it can perceive. Only some minds make use of senses.',
  Mind: 'What steers it. It can have one mind.',
  Diet: 'What it eats, and so where its energy comes from.',
  Breeding: 'How it has children. Once it does, tick "evolves" beside any value to make that a gene.',
  Look: 'How it is drawn. This has no effect on the run.',
  Other: 'The behaviours and equipment of pucks, and anything that a copy has from its original.',
};

/** It keeps its indentation where it wraps. */
function textLine(line: string): HTMLElement {
  const element = make('div', { className: /^\s*#/.test(line) ? 'comment' : '' }, line.trim());
  element.style.paddingLeft = `${line.search(/\S|$/) + 2}ch`;
  return element;
}

/** The species builder. It holds the project's recipe, and has the worker check it whenever it or the world changes. */
export class Builder implements RunListener {
  private readonly session: Session;
  private readonly panel: Panel;
  private readonly cards: readonly Card[];
  private readonly views: readonly CardView[];
  private readonly steps: Steps;
  private readonly preview: PreviewView;
  private readonly name = make('input', { type: 'text', maxLength: 64, spellcheck: false, autocomplete: 'off' });
  private readonly source = make('select', { ariaLabel: 'What to start from' });
  private readonly count = make('input', { type: 'number', min: '1', ariaLabel: 'How many to release' });
  private readonly region = make('select', { ariaLabel: 'Where to release them' });
  private readonly text = make('div', { id: 'builder-text' });
  private readonly advice = make('ul', { id: 'builder-advice', ariaLive: 'polite', tabIndex: -1 });
  private readonly releaser = button('Release', () => attempt(this.release()), { className: 'primary' });
  private opening = '';
  private state: { readonly opening: string; recipe: Recipe; surroundings: Surroundings } | undefined;
  /** What the latest review was of, or nothing if the worker has no preview of it. */
  private reviewed: string | undefined;
  private latest: { readonly recipe: Recipe; readonly review: Review } | undefined;
  private wanted = { of: '', since: 0 };
  private busy = false;

  constructor(container: HTMLElement, session: Session, cards: readonly Card[], panel: Panel) {
    this.session = session;
    this.cards = cards;
    this.panel = panel;
    this.views = cards.map((card) => new CardView(card, cards, this.edit));
    this.steps = new Steps([
      ...Object.entries(INTROS).map(([title, intro]) => ({
        title,
        intro,
        contents: this.views.filter(({ card }) => card.step === title).map(({ element }) => element),
      })),
      { title: 'YAML', intro: "Release adds this to the scenario's text.", contents: [this.text] },
    ]);
    this.preview = new PreviewView(session, () => {
      this.reviewed = undefined;
    });
    this.name.addEventListener('input', () => this.edit((recipe) => ({ ...recipe, name: this.name.value.trim() })));
    this.count.addEventListener('input', () => this.edit((recipe) => ({ ...recipe, count: +this.count.value })));
    this.region.addEventListener('change', () =>
      this.edit((recipe) => ({ ...recipe, region: this.region.value || undefined })),
    );
    const start = button('Start', () => attempt(this.startAgain()), { ariaLabel: 'Start a new species' });
    const where = make('div', { className: 'group fill' }, this.count, this.region);
    container.append(
      make('div', { className: 'heading' }, make('label', {}, 'Name', this.name), this.source, start),
      this.steps.tabList,
      make('div', { className: 'steps' }, ...this.steps.pages),
      make('div', { className: 'outcome' }, this.preview.element, where, this.releaser, this.advice),
    );
  }

  describe({ opening }: Description): void {
    this.opening = opening;
  }

  show({ run, edits }: Status): void {
    if (!this.panel.showing) {
      if (this.reviewed !== undefined) attempt(this.session.builder.endPreview());
      this.reviewed = undefined;
      return;
    }
    const of = JSON.stringify([this.opening, run, edits, this.state?.recipe]);
    if (of !== this.wanted.of) this.wanted = { of, since: this.state ? performance.now() : Number.NEGATIVE_INFINITY };
    if (this.busy) return;
    if (of === this.reviewed) this.preview.advance();
    else if (performance.now() > this.wanted.since + SETTLE_MILLISECONDS) {
      [this.reviewed, this.busy] = [of, true];
      attempt(
        this.review().finally(() => {
          this.busy = false;
        }),
      );
    }
  }

  private readonly edit: Edit = (change) => {
    const { state } = this;
    if (!state) return;
    state.recipe = change(state.recipe, state.surroundings);
    attempt(this.session.builder.keep(state.opening, state.recipe));
    this.draw(state);
    this.advise();
  };

  private async review(): Promise<void> {
    const { opening, session } = this;
    const [kept, surroundings] = await Promise.all([session.builder.recipe(), session.builder.surroundings()]);
    const isSameProject = this.state?.opening === opening;
    if (!isSameProject) dismissBanner('recipe');
    const recipe = this.state && isSameProject ? this.state.recipe : (kept ?? blankRecipe(surroundings));
    this.state = { opening, recipe, surroundings };
    this.draw(this.state);
    const review = await session.builder.review(document.baseURI, recipe);
    this.latest = { recipe, review };
    this.text.replaceChildren(...review.text.split('\n').map(textLine));
    this.preview.reset(review.problems.length === 0);
    this.advise();
  }

  private draw({ recipe, surroundings }: { recipe: Recipe; surroundings: Surroundings }): void {
    const { name, count, region = '', traits } = recipe;
    if (document.activeElement !== this.name) this.name.value = name;
    if (document.activeElement !== this.count) this.count.value = String(count);
    setOptions(this.source, [
      ['', 'From nothing'],
      ...surroundings.species.map((one) => [one, `Copy of ${one}`] as const),
    ]);
    const regions = [...new Set(['', ...surroundings.regions, region])];
    setOptions(
      this.region,
      regions.map((one) => [one, one ? `in ${one}` : 'anywhere'] as const),
    );
    this.region.value = region;
    for (const view of this.views) view.show(recipe, surroundings);
    this.steps.showCounts((title) => this.cards.filter(({ trait, step }) => step === title && trait in traits).length);
  }

  /** What the cards lack is known at once, and says more than the worker's words for the same. */
  private advise(): void {
    const { state, latest } = this;
    const needs = state ? needItems(state.recipe, this.cards, this.edit) : [];
    const review = JSON.stringify(latest?.recipe) === JSON.stringify(state?.recipe) ? latest?.review : undefined;
    const items = needs.length > 0 || !review ? needs : reviewItems(review);
    const hadFocus = this.advice.contains(document.activeElement);
    this.releaser.ariaDisabled = String(needs.length > 0 || Boolean(review?.problems.length));
    if (this.advice.textContent === items.map(({ textContent }) => textContent).join('')) return;
    this.advice.replaceChildren(...items);
    if (hadFocus) (this.advice.querySelector('button') ?? this.releaser).focus();
  }

  private async startAgain(): Promise<void> {
    const [before, species] = [this.state?.recipe, this.source.value];
    const original = species ? await this.session.builder.original(species) : undefined;
    this.edit((_recipe, around) => (original ? copiedRecipe(original, around) : blankRecipe(around)));
    if (before && Object.keys(before.traits).length > 1)
      banner('recipe', `The builder has put ${before.name} aside.`, { 'Bring it back': () => this.edit(() => before) });
  }

  /** The cards stay, for another version. */
  private async release(): Promise<void> {
    if (!this.state || this.releaser.ariaBusy) return;
    if (this.releaser.ariaDisabled === 'true') return this.advice.focus();
    const { recipe } = this.state;
    this.releaser.ariaBusy = 'true';
    const placed = await this.session.builder.release(document.baseURI, recipe).finally(() => {
      this.releaser.ariaBusy = null;
    });
    toast(`Released ${grouped(placed)} of ${recipe.name}. Tune them in Controls, or Undo to take them back.`);
    const around = await this.session.builder.surroundings();
    this.edit((now, before) => (now === recipe ? nextVersion(recipe, before, around) : now));
  }
}
