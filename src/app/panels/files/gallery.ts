import { fetchCatalogue } from '../../../host/browser/fetching.ts';
import { worldFile } from '../../../host/site/site.ts';
import type { CatalogueEntry } from '../../../scenario/catalogue.ts';
import { TEMPLATE } from '../../../scenario/catalogue.ts';
import { pictureAddress, site } from '../../player/page-site.ts';
import type { Autosave } from '../../project/autosave.ts';
import { isOpenHere, openElsewhere } from '../../project/open-projects.ts';
import type { Opener } from '../../project/opener.ts';
import { deleteKept, type KeptItem, listKept } from '../../project/store/kept.ts';
import { deleteProject, listProjects, type ProjectNote, titleOf } from '../../project/store/projects.ts';
import { tryStore } from '../../project/try-store.ts';
import { button, byId, download, make, onClick } from '../../shell/dom.ts';
import { attempt, dismissBanner } from '../../shell/messages.ts';
import type { Panel } from '../../shell/panel.ts';
import { type Collection, keptKey, type Source } from '../../worker/protocol.ts';
import { Bin } from './bin.ts';

/** The others are shown when they are asked or searched for. */
const PROJECTS_SHOWN = 5;

interface Card {
  readonly name: string;
  readonly about: string;
  readonly picture?: string;
  readonly tries?: readonly string[];
  readonly extras?: readonly HTMLElement[];
  readonly older?: boolean;
  open(): Promise<boolean>;
}

/** The built-ins with their pictures, and what the user has kept. */
export class Gallery {
  private readonly dialog = byId<HTMLDialogElement>('gallery');
  private readonly search = byId<HTMLInputElement>('gallery-search');
  private readonly opener: Opener;
  private readonly editor: Panel;
  private readonly autosave: Autosave;
  private readonly bin: Bin;
  private showsAllProjects = false;
  private addresses: string[] = [];

  constructor(opener: Opener, autosave: Autosave, editor: Panel) {
    this.autosave = autosave;
    this.bin = new Bin(opener, () => this.fill());
    this.editor = editor;
    onClick('new', () => this.edit({ builtIn: TEMPLATE }));
    this.opener = opener;
    onClick('gallery-button', () => this.open());
    this.search.addEventListener('input', () => this.filter());
  }

  open(): void {
    dismissBanner('hint');
    dismissBanner('worlds');
    this.search.value = '';
    this.showsAllProjects = false;
    this.dialog.showModal();
    attempt(this.fill());
    // The list does not wait for a busy world, but catches up with it.
    attempt(this.autosave.save(true).then((wrote) => (wrote ? this.fill() : undefined)));
  }

  private edit(source: Source): void {
    this.dialog.close();
    attempt(this.opener.open(source).then((opened) => opened && this.editor.open()));
  }

  private async fill(): Promise<void> {
    const [catalogue, scenarios = [], creatures = [], projects = [], taken] = await Promise.all([
      fetchCatalogue(document.baseURI),
      tryStore(listKept('scenarios')),
      tryStore(listKept('creatures')),
      tryStore(listProjects()),
      openElsewhere(),
      this.bin.fill(),
    ]);
    for (const address of this.addresses.splice(0)) URL.revokeObjectURL(address);
    const cardsByTitle: Record<string, Card[]> = {
      'On this site': site.worlds.map((world) => ({
        ...world,
        picture: pictureAddress(worldFile(world.id, 'png')),
        open: () => this.opener.openPublished(world),
      })),
      'My projects': projects.map((project, i) => ({
        ...this.projectCard(project, taken),
        older: i >= PROJECTS_SHOWN,
      })),
      'My scenarios': scenarios.map((kept) => this.keptCard('scenarios', kept)),
      'My creatures': creatures.map((kept) => this.keptCard('creatures', kept)),
    };
    const showAll = (): void => {
      this.showsAllProjects = true;
      this.filter();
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
          ...(cards.some(({ older }) => older)
            ? [button(`Show all ${cards.length}`, showAll, { id: 'all-projects' })]
            : []),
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
      picture: pictureAddress(`scenarios/${id}.png`),
      open: () => this.opener.open({ builtIn: id }, { entry: id }),
    };
  }

  private deleteButton(name: string, remove: () => Promise<unknown>): HTMLElement {
    const act = (): void => attempt(tryStore(remove(), true).then(() => this.fill()));
    return button('Delete', act, { title: `Put ${name} in the bin` });
  }

  private projectCard(project: ProjectNote, taken: ReadonlySet<string>): Card {
    const where = isOpenHere(project.id) ? 'Open now' : taken.has(project.id) ? 'Open in another tab' : undefined;
    return {
      name: titleOf(project),
      about: where ?? new Date(project.savedAt).toLocaleString(),
      extras: where ? [] : [this.deleteButton(project.name, () => deleteProject(project))],
      open: () => this.opener.resume(project.id),
    };
  }

  private keptCard(collection: Collection, { name, about, bytes, picture }: KeptItem): Card {
    const address = picture && URL.createObjectURL(new Blob([picture as BlobPart], { type: 'image/png' }));
    if (address) this.addresses.push(address);
    const remove = this.deleteButton(name, () => deleteKept(collection, name));
    const extras = [button('Download', () => download({ name: `${name}.msgpack`, content: bytes })), remove];
    return {
      name,
      about,
      picture: address,
      extras,
      open: () => this.opener.open({ bytes }, { entry: keptKey(collection, name), name }),
    };
  }

  private draw({ name, about, picture, tries = [], extras = [], older, open }: Card): HTMLElement {
    const choose = (): void => {
      this.dialog.close();
      attempt(open());
    };
    return make(
      'article',
      { className: older ? 'older' : '' },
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
    const showsAll = this.showsAllProjects || this.search.value !== '';
    document.getElementById('all-projects')?.toggleAttribute('hidden', showsAll);
    for (const section of this.dialog.querySelectorAll('section')) {
      const cards = [...section.querySelectorAll('article')];
      for (const card of cards)
        card.hidden =
          (card.className === 'older' && !showsAll) ||
          !words.every((word) => wordsOf(card).some((own) => own.startsWith(word)));
      section.hidden = cards.every(({ hidden }) => hidden);
    }
    byId('gallery-empty').hidden = !this.search.value || this.dialog.querySelector('section:not([hidden])') !== null;
  }
}
