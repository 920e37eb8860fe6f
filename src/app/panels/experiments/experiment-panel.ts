import type { Session } from '../../player/connection.ts';
import type { Opener } from '../../project/opener.ts';
import { LazyPanel } from '../../shell/lazy-panel.ts';

export class ExperimentPanel extends LazyPanel {
  constructor(session: Session, opener: Opener) {
    super(
      'experiment',
      async (container) => new (await import('./experiments.ts')).Experiments(container, session, opener),
    );
  }
}
