import { type FolderApi, Pane } from 'tweakpane';
import { byId } from '../../shell/dom.ts';
import type { Description } from '../../worker/protocol.ts';
import { type Entry, namedEntries } from './outline.ts';
import type { Row } from './row.ts';

/** The few controls that stand under the introduction. */
export class PinnedControls {
  rows: Row[] = [];
  private readonly makeRow: (folder: FolderApi, entry: Entry) => Row;
  private pane: Pane | undefined;
  private shape = '';

  constructor(makeRow: (folder: FolderApi, entry: Entry) => Row) {
    this.makeRow = makeRow;
  }

  /** The pane is made again only for other names, or another `outline` of the controls. */
  draw(description: Description, names: readonly string[], outline: string): void {
    const shape = JSON.stringify(names) + outline;
    if (shape === this.shape) return;
    const container = byId('pinned');
    const focused = container.querySelector(':focus')?.ariaLabel;
    this.shape = shape;
    this.pane?.dispose();
    const pane = new Pane({ container });
    this.pane = pane;
    this.rows = namedEntries(description, names).map((entry) => {
      const written = description.written[entry.control.name];
      return this.makeRow(pane, { ...entry, usual: typeof written === 'number' ? written : undefined });
    });
    container.hidden = this.rows.length === 0;
    if (!focused) return;
    const same = [...container.querySelectorAll<HTMLElement>('[aria-label]')].find((one) => one.ariaLabel === focused);
    (same ?? byId('all-controls')).focus();
  }
}
