import type { Session } from '../../../player/connection.ts';
import type { Description, Status } from '../../../worker/protocol.ts';
import type { Figure } from '../figure/figure.ts';

/** The run that a figure is asked of. */
export interface ChartedRun {
  readonly session: Session;
  readonly description: Description;
  readonly status: Status;
}

/** Decides what a chart shows. */
export interface ChartSource {
  readonly name: string;
  /** A change to any of these has the figure asked for again. */
  readonly controls?: readonly HTMLElement[];
  /** Buttons beside those that export it. */
  readonly actions?: readonly HTMLElement[];
  describe?(description: Description): void;
  /** The figure, or why there is none. */
  figure(run: ChartedRun): Promise<Figure | string>;
  /** In place of the figure's own table. */
  csv?(session: Session): Promise<string>;
  /** For a chart that is not of the open run: what its picture says it is of, and the name of an export. */
  caption?(): string;
  fileName?(ending: string): string;
  /** The chart is no longer on show. */
  hide?(): void;
}
