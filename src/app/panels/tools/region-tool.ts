import type { Session } from '../../player/connection.ts';
import type { RunListener } from '../../player/run-listener.ts';
import type { Viewpoint } from '../../player/stage/viewpoint.ts';
import { byId } from '../../shell/dom.ts';
import { attempt } from '../../shell/messages.ts';
import type { Description } from '../../worker/protocol.ts';
import type { Tile } from './brushes.ts';
import type { RegionForm } from './region-form.ts';

/** Draws regions and food sources. Its form is loaded when the tool is first chosen. */
export class RegionTool implements RunListener {
  private readonly radio = byId<HTMLInputElement>('tool-region');
  private readonly load: () => Promise<void>;
  private loading: Promise<void> | undefined;
  private form: RegionForm | undefined;
  private description: Description | undefined;

  constructor(session: Session, viewpoint: Viewpoint) {
    this.load = async () => {
      this.form = new (await import('./region-form.ts')).RegionForm(session, viewpoint);
      if (this.description) this.form.describe(this.description);
    };
  }

  describe(description: Description): void {
    this.description = description;
    this.form?.describe(description);
  }

  show(): void {
    if (this.radio.checked && !this.loading) attempt(this.loaded());
    this.form?.show(this.radio.checked);
  }

  mark(first: Tile, last: Tile, stroke: number): void {
    attempt(this.loaded().then(() => this.form?.mark(first, last, stroke)));
  }

  private loaded(): Promise<void> {
    this.loading ??= this.load();
    return this.loading;
  }
}
