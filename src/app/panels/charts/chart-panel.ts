import type { Session } from '../../player/connection.ts';
import { LazyPanel } from '../../shell/lazy-panel.ts';
import type { Panel } from '../../shell/panel.ts';

/** The Charts panel or the Tree panel. */
export class ChartPanel extends LazyPanel {
  constructor(name: 'charts' | 'tree', session: Session, inspector: Panel) {
    super(name, async (container) =>
      (await import('./mount.ts'))[name](container, { session, onChoose: () => inspector.open(this.panel) }),
    );
  }
}
