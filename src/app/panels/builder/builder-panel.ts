import type { Session } from '../../player/connection.ts';
import { LazyPanel } from '../../shell/lazy-panel.ts';

export class BuilderPanel extends LazyPanel {
  constructor(session: Session) {
    super('builder', async (container) => {
      const [{ Builder }, cards] = await Promise.all([import('./builder.ts'), session.builder.cards()]);
      return new Builder(container, session, cards, this.panel);
    });
  }
}
