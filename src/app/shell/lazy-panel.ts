import type { RunListener } from '../player/run-listener.ts';
import type { Description, Status } from '../worker/protocol.ts';
import { byId } from './dom.ts';
import { attempt } from './messages.ts';
import { Panel } from './panel.ts';

/** A panel whose contents are loaded into the element `name` when it is first on show. */
export class LazyPanel implements RunListener {
  readonly panel: Panel;
  private load: (() => Promise<void>) | undefined;
  private contents: RunListener | undefined;
  private description: Description | undefined;

  constructor(name: string, mount: (container: HTMLElement) => Promise<RunListener>) {
    this.panel = new Panel(name);
    this.load = async () => {
      this.contents = await mount(byId(name));
      if (this.description) this.contents.describe?.(this.description);
    };
  }

  describe(description: Description): void {
    this.description = description;
    this.contents?.describe?.(description);
  }

  show(status: Status): void {
    if (this.load && this.panel.showing) {
      attempt(this.load());
      this.load = undefined;
    }
    this.contents?.show?.(status);
  }
}
