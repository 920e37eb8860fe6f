import type { Session } from '../../player/connection.ts';
import type { RunListener } from '../../player/run-listener.ts';
import { byId } from '../../shell/dom.ts';
import { attempt } from '../../shell/messages.ts';
import { Panel } from '../../shell/panel.ts';
import type { Description, Status } from '../../worker/protocol.ts';

/** The Charts panel or the Tree panel. Its contents are loaded when it is first on show. */
export class ChartPanel implements RunListener {
  readonly panel: Panel;
  private load: (() => Promise<void>) | undefined;
  private contents: RunListener | undefined;
  private description: Description | undefined;

  constructor(name: 'charts' | 'tree', session: Session, inspector: Panel) {
    this.panel = new Panel(name);
    this.load = async () => {
      const mount = await import('./mount.ts');
      this.contents = mount[name](byId(name), { session, onChoose: () => inspector.open(this.panel) });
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
