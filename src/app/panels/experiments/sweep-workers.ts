import type { RunResult } from '../../../experiment/perform.ts';
import { Connection, Interrupted } from '../../player/connection.ts';
import { startPageWorker } from '../../player/page-worker.ts';
import type { PlannedExperiment } from '../../worker/protocol.ts';

const MOST_WORKERS = 8;

/** Background workers that go through one experiment's runs. */
export class SweepWorkers {
  readonly finished: Promise<unknown>;
  private readonly connections: Connection[] = [];
  private next = 1;

  constructor(experiment: PlannedExperiment, onResult: (result: RunResult) => void) {
    // One core is left for the page and the world on show.
    const size = Math.min(MOST_WORKERS, experiment.sweep.runs, Math.max(1, navigator.hardwareConcurrency - 1));
    this.finished = Promise.all(Array.from({ length: size }, () => this.work(experiment, onResult))).finally(() =>
      this.stop(),
    );
  }

  stop(): void {
    this.next = Number.POSITIVE_INFINITY;
    for (const connection of this.connections) connection.close();
  }

  private async work(experiment: PlannedExperiment, onResult: (result: RunResult) => void): Promise<void> {
    let run = 0;
    const fail = (reason: string): void =>
      onResult({ run, status: 'failed', reason, samples: [{ measures: { tick: 0 }, hash: null }], notices: [] });
    const connection = new Connection(startPageWorker, fail);
    this.connections.push(connection);
    while (this.next <= experiment.sweep.runs) {
      run = this.next++;
      try {
        onResult(await connection.session.experiment.perform(document.baseURI, experiment, run));
      } catch (error) {
        if (!(error instanceof Interrupted)) throw error;
      }
    }
  }
}
