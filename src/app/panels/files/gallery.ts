import { grouped } from '../../../../engine/base/limits.ts';
import { fetchCatalogue } from '../../../host/browser/fetching.ts';
import type { CatalogueEntry } from '../../../scenario/catalogue.ts';
import { TEMPLATE } from '../../../scenario/catalogue.ts';
import { deleteKept, type KeptItem, listAutosaves, listKept, readAutosave } from '../../project/browser-store.ts';
import type { Opener } from '../../project/opener.ts';
import { tryStore } from '../../project/try-store.ts';
import { button, byId, download, make, onClick } from '../../shell/dom.ts';
import { attempt, dismissBanner } from '../../shell/messages.ts';
import type { Panel } from '../../shell/panel.ts';
import { type Collection, keptKey, type Source } from '../../worker/protocol.ts';

interface Card {
  readonly name: string;
  readonly about: string;
  readonly picture?: string;
  readonly tries?: readonly string[];
  readonly extras?: readonly HTMLElement[];
  open(): Promise<boolean>;
}

/** The built-ins with their pictures, and what the user has kept. */
export class Gallery {
  private readonly dialog = byId<HTMLDialogElement>('gallery');
  private readonly search = byId<HTMLInputElement>('gallery-search');
  private readonly opener: Opener;
  private readonly editor: Panel;
  private addresses: string[] = [];

  constructor(opener: Opener, editor: Panel) {
    this.editor = editor;
    onClick('new', () => this.edit({ builtIn: TEMPLATE }));
    this.opener = opener;
    onClick('gallery-button', () => this.open());
    this.search.addEventListener('input', () => this.filter());
  }

  open(): void {
    dismissBanner('hint');
    this.search.value = '';
    this.dialog.showModal();
    attempt(this.fill());
  }

  private edit(source: Source): void {
    this.dialog.close();
    attempt(this.opener.open(source).then((opened) => opened && this.editor.open()));
  }

  private async fill(): Promise<void> {
    for (const address of this.addresses.splice(0)) URL.revokeObjectURL(address);
    const [catalogue, scenarios = [], creatures = [], autosaves = []] = await Promise.all([
      fetchCatalogue(document.baseURI),
      tryStore(listKept('scenarios')),
      tryStore(listKept('creatures')),
      tryStore(listAutosaves()),
    ]);
    const resume = async (run: string): Promise<boolean> => {
      const savedRun = await tryStore(readAutosave(run), true);
      return savedRun !== undefined && this.opener.resume(savedRun);
    };
    const cardsByTitle: Record<string, Card[]> = {
      'My scenarios': scenarios.map((kept) => this.keptCard('scenarios', kept)),
      'My creatures': creatures.map((kept) => this.keptCard('creatures', kept)),
      Autosaves: autosaves.map(({ run, name, tick, savedAt }) => ({
        name: `${name}, tick ${grouped(tick)}`,
        about: new Date(savedAt).toLocaleString(),
        open: () => resume(run),
      })),
    };
    for (const { shelf } of catalogue) cardsByTitle[shelf] = [];
    for (const entry of catalogue.toSorted((a, b) => +b.featured - +a.featured))
      cardsByTitle[entry.shelf].push(this.builtInCard(entry));
    const sections = Object.entries(cardsByTitle).filter(([, cards]) => cards.length > 0);
    byId('gallery-sections').replaceChildren(
      ...sections.map(([title, cards]) =>
        make(
          'section',
          { ariaLabel: title },
          make('h3', {}, title),
          make('div', {}, ...cards.map((card) => this.draw(card))),
        ),
      ),
    );
    this.filter();
  }

  private builtInCard({ id, name, about, tries }: CatalogueEntry): Card {
    const extras = [button('Edit a copy', () => this.edit({ builtIn: id }), { ariaLabel: `Edit a copy of ${name}` })];
    return {
      name,
      about,
      tries,
      extras,
      picture: `scenarios/${id}.png`,
      open: () => this.opener.open({ builtIn: id }, id),
    };
  }

  private keptCard(collection: Collection, { name, about, bytes, picture }: KeptItem): Card {
    const address = picture && URL.createObjectURL(new Blob([picture as BlobPart], { type: 'image/png' }));
    if (address) this.addresses.push(address);
    const remove = button('Delete', () => {
      if (remove.textContent === 'Delete') remove.textContent = 'Delete for good?';
      else attempt(tryStore(deleteKept(collection, name), true).then(() => this.fill()));
    });
    const extras = [button('Download', () => download({ name: `${name}.msgpack`, content: bytes })), remove];
    return {
      name,
      about,
      picture: address,
      extras,
      open: () => this.opener.open({ bytes }, keptKey(collection, name)),
    };
  }

  private draw({ name, about, picture, tries = [], extras = [], open }: Card): HTMLElement {
    const choose = (): void => {
      this.dialog.close();
      attempt(open());
    };
    return make(
      'article',
      {},
      ...(picture ? [make('img', { src: picture, alt: '', loading: 'lazy' })] : []),
      make('h4', {}, button(name, choose, { className: 'title' })),
      make('p', {}, about),
      make('ul', { ariaLabel: 'Things to try' }, ...tries.map((text) => make('li', {}, text))),
      ...(extras.length > 0 ? [make('span', { className: 'group' }, ...extras)] : []),
    );
  }

  private filter(): void {
    const words = this.search.value.toLowerCase().split(/[^\p{L}\p{N}]+/u);
    const wordsOf = (card: Element): string[] =>
      [...card.querySelectorAll('h4, p, li')].flatMap(({ textContent }) =>
        (textContent ?? '').toLowerCase().split(/[^\p{L}\p{N}]+/u),
      );
    for (const section of this.dialog.querySelectorAll('section')) {
      const cards = [...section.querySelectorAll('article')];
      for (const card of cards) card.hidden = !words.every((word) => wordsOf(card).some((own) => own.startsWith(word)));
      section.hidden = cards.every(({ hidden }) => hidden);
    }
  }
}
