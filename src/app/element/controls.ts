import { Pane } from 'tweakpane';
import { type Json, sameJson } from '../../../engine/base/json.ts';
import { holdsFormula } from '../panels/controls/binding.ts';
import { listedOutline } from '../panels/controls/outline.ts';
import { Row } from '../panels/controls/row.ts';
import STYLES from '../styles/controls.css?inline';
import type { Description } from '../worker/protocol.ts';
import type { Extra } from './extra.ts';
import type { Parts } from './parts.ts';

export interface ControlOptions {
  /** The run as the element opened it, which is what a control is reset to. */
  readonly opened: Description;
  /** Ends, well or badly, once the outcome has been described. */
  set(name: string, value: Json): Promise<void>;
}

/** Some of the page's Tweakpane rows, each with its help. */
export class Controls implements Extra {
  private readonly parts: Parts;
  private readonly names: readonly string[];
  private readonly options: ControlOptions;
  private readonly pane: Pane;
  /** A dragged slider makes many changes, and only the latest of each matters. */
  private readonly unsent = new Map<string, Json>();
  private rows: Row[] = [];
  private description: Description | undefined;
  private shape = '';
  private sending = false;

  constructor(parts: Parts, names: readonly string[], options: ControlOptions) {
    this.parts = parts;
    this.names = names;
    this.options = options;
    this.pane = new Pane({ container: parts.controls });
    // Tweakpane puts its styles in the document, from where they do not reach a shadow root.
    parts.addStyles(document.querySelector('style[data-tp-style="plugin-default"]')?.textContent ?? '', STYLES);
    parts.controls.hidden = false;
  }

  describe(description: Description): void {
    this.description = description;
    if (!this.sending) this.redraw(description);
  }

  remove(): void {
    this.unsent.clear();
    this.description = undefined;
    this.pane.dispose();
    this.parts.controls.hidden = true;
  }

  private redraw(description: Description): void {
    const { entries } = listedOutline({ ...description, view: { ...description.view, controls: this.names } });
    const shape = JSON.stringify(
      entries.map(({ control, target }) => [
        control.name,
        control.value === undefined,
        holdsFormula(control),
        target.name,
      ]),
    );
    if (shape !== this.shape) {
      this.shape = shape;
      for (const child of this.pane.children) child.dispose();
      this.rows = entries.map(
        (entry) => new Row(this.pane, entry, true, { change: (value) => void this.change(entry.target.name, value) }),
      );
    }
    const { opened } = this.options;
    entries.forEach(({ control: { name, value } }, i) => {
      const written = [...opened.knobs, ...opened.parameters].find((one) => one.name === name)?.value;
      this.rows[i].show(value, { written, modified: !sameJson(value, written), pending: false });
    });
  }

  private async change(name: string, value: Json): Promise<void> {
    this.unsent.set(name, value);
    if (this.sending) return;
    this.sending = true;
    for (const [name, value] of this.unsent) {
      this.unsent.delete(name);
      const sent = this.options.set(name, value ?? this.options.opened.settings[name] ?? null);
      this.parts.attempt(sent);
      await sent.catch(() => undefined);
    }
    this.sending = false;
    if (this.description) this.redraw(this.description);
  }
}
