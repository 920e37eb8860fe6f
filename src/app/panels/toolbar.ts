import type { Remote } from 'comlink';
import type { Json } from '../../../engine/json.ts';
import { fetchCatalogue } from '../../host/browser/scenarios.ts';
import { OPENING_FILE, OPENING_TAG } from '../../host/opening.ts';
import { featuredIn } from '../../scenario/catalogue.ts';
import type { FileForm } from '../../scenario/write.ts';
import { byId, make } from '../dom.ts';
import type { Opening, Session } from '../worker/session.ts';
import { attempt, report } from './messages.ts';

function download(name: string, bytes: Uint8Array): void {
  const href = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>]));
  make('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The top bar: which run is open, and opening, restarting and saving one. */
export class Toolbar {
  private readonly session: Remote<Session>;
  private readonly chooser = byId<HTMLSelectElement>('scenario');
  private readonly seed = byId<HTMLInputElement>('seed');
  /** Stands in the chooser for whatever is open. */
  private readonly openOption = make('option', { value: '', hidden: true });

  /** `pending` holds the values that the next restart should apply. */
  constructor(session: Remote<Session>, pending: ReadonlyMap<string, Json>) {
    this.session = session;
    this.chooser.append(this.openOption);
    this.chooser.addEventListener('change', () => void this.open({ builtIn: this.chooser.value }));
    byId('restart').addEventListener('submit', (event) => {
      event.preventDefault();
      attempt(session.restart({ seed: this.seed.valueAsNumber, set: Object.fromEntries(pending) }));
    });
    byId('save').addEventListener('click', () => attempt(this.save()));
    this.listenForFiles();
  }

  /** Opens the built-in that the address names, else what the server was given, else the featured built-in. */
  async openFirst(): Promise<void> {
    const catalogue = await fetchCatalogue(document.baseURI);
    this.chooser.append(...catalogue.map(({ id, name, about }) => make('option', { value: id, title: about }, name)));
    const query = new URLSearchParams(location.search);
    const [builtIn, seed] = [query.get('scenario'), query.get('seed')];
    if (builtIn && (await this.open({ builtIn }, seed === null ? undefined : Number(seed)))) return;
    const served = document.querySelector(`meta[name="${OPENING_TAG}"]`);
    await this.open(served ? { served: OPENING_FILE } : { builtIn: featuredIn(catalogue).id });
  }

  startRun(name: string, seed: number): void {
    this.openOption.textContent = name;
    this.chooser.value = '';
    this.seed.valueAsNumber = seed;
    document.title = `${name} · Ecotone`;
  }

  private async open(opening: Opening, seed?: number): Promise<boolean> {
    try {
      await this.session.open(document.baseURI, opening, { seed });
      return true;
    } catch (error) {
      this.chooser.value = '';
      report('That could not be opened, so nothing has changed', error);
      return false;
    }
  }

  private async save(): Promise<void> {
    const form = byId<HTMLSelectElement>('save-form').value as FileForm;
    const { bytes, seed, tick } = await this.session.save(form);
    const stem = (this.openOption.textContent ?? '')
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .slice(0, 60);
    download(`${stem}-seed-${seed}-tick-${tick}.${form}`, bytes);
  }

  private listenForFiles(): void {
    const picker = byId<HTMLInputElement>('file');
    const openFiles = (list: FileList | null | undefined): void => {
      if (list?.length) void this.open({ files: [...list] });
    };
    byId('open').addEventListener('click', () => picker.click());
    picker.addEventListener('change', () => {
      openFiles(picker.files);
      // Otherwise choosing the same file again, after mending it, would go unnoticed.
      picker.value = '';
    });
    document.addEventListener('dragover', (event) => {
      event.preventDefault();
      byId('drop').hidden = !event.dataTransfer?.types.includes('Files');
    });
    document.addEventListener('dragleave', ({ relatedTarget }) => {
      if (!relatedTarget) byId('drop').hidden = true;
    });
    document.addEventListener('drop', (event) => {
      event.preventDefault();
      byId('drop').hidden = true;
      openFiles(event.dataTransfer?.files);
    });
  }
}
