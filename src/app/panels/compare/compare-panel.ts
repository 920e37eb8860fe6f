import type { Session } from '../../player/connection.ts';
import { LazyPanel } from '../../shell/lazy-panel.ts';
import { attempt } from '../../shell/messages.ts';
import type { Status } from '../../worker/protocol.ts';
import type { MainView, SplitView } from './split-view.ts';

/** The Compare panel, and the second world, which is on show whenever the run is forked. */
export class ComparePanel extends LazyPanel {
  private readonly loadView: () => Promise<void>;
  private view: SplitView | undefined;
  private asked = false;

  constructor(session: Session, main: () => MainView) {
    super('compare', async (container) => new (await import('./compare.ts')).Compare(container, session));
    this.loadView = async () => {
      this.view = new (await import('./split-view.ts')).SplitView(session, main());
    };
  }

  override show(status: Status): void {
    super.show(status);
    if (status.other && !this.asked) {
      this.asked = true;
      attempt(this.loadView());
    }
    this.view?.show(status);
  }
}
