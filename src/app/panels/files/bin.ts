import type { Opener } from '../../project/opener.ts';
import { type BinNote, emptyBin, listBin, takeFromBin } from '../../project/store/bin.ts';
import { projectIdIn } from '../../project/store/projects.ts';
import { tryStore } from '../../project/try-store.ts';
import { button, byId, make, onClick, setText } from '../../shell/dom.ts';
import { attempt } from '../../shell/messages.ts';

/** The gallery's list of what has been deleted or replaced. */
export class Bin {
  private readonly opener: Opener;
  private readonly onChange: () => Promise<void>;
  private notes: readonly BinNote[] = [];

  constructor(opener: Opener, onChange: () => Promise<void>) {
    this.opener = opener;
    this.onChange = onChange;
    onClick('bin-empty', () => byId<HTMLDialogElement>('bin-dialog').showModal());
    onClick('bin-confirm', () => attempt(tryStore(emptyBin(this.notes), true).then(onChange)));
  }

  async fill(): Promise<void> {
    this.notes = (await tryStore(listBin())) ?? [];
    byId('bin').hidden = this.notes.length === 0;
    setText(byId('bin-count'), String(this.notes.length));
    const rowOf = (note: BinNote): HTMLElement =>
      make(
        'tr',
        {},
        make('th', { scope: 'row' }, note.name),
        make('td', {}, note.reason),
        make('td', {}, new Date(note.savedAt).toLocaleString()),
        make(
          'td',
          {},
          button('Get it back', () => attempt(this.takeBack(note)), { ariaLabel: `Get back ${note.name}` }),
        ),
      );
    byId('bin-rows').replaceChildren(...this.notes.map(rowOf));
  }

  /** A project is opened, too. */
  private async takeBack(note: BinNote): Promise<void> {
    const [project] = (await tryStore(takeFromBin(note), true))?.flatMap((key) => projectIdIn(key) ?? []) ?? [];
    if (project === undefined) return this.onChange();
    byId<HTMLDialogElement>('gallery').close();
    await this.opener.resume(project);
  }
}
