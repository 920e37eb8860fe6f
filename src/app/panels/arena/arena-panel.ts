import type { Session } from '../../player/connection.ts';
import type { RunListener } from '../../player/run-listener.ts';
import { byId } from '../../shell/dom.ts';
import { attempt } from '../../shell/messages.ts';
import { Panel } from '../../shell/panel.ts';
import type { Description, Status } from '../../worker/protocol.ts';
import type { Arena } from './arena.ts';

/** Loads the panel's content once it is first shown. */
export class ArenaPanel implements RunListener {
  readonly panel = new Panel('arena');
  private readonly session: Session;
  private description: Description | undefined;
  private loading: Promise<void> | undefined;
  private arena: Arena | undefined;

  constructor(session: Session) {
    this.session = session;
  }

  describe(description: Description): void {
    this.description = description;
  }

  show(status: Status): void {
    if (!this.panel.showing || !this.description) return;
    this.arena?.show(this.description, status);
    if (this.loading) return;
    this.loading = import('./arena.ts').then(({ Arena }) => {
      this.arena = new Arena(this.session, byId('arena'));
    });
    attempt(this.loading);
  }
}
