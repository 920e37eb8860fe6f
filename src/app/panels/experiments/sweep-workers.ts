import type { RunResult } from '../../../experiment/perform.ts';
import { Connection, Interrupted } from '../../player/connection.ts';
import { startPageWorker } from '../../player/page-worker.ts';
import type { KeptExperiment, PlannedExperiment } from '../../worker/protocol.ts';

const MOST_WORKERS = 8;

/** Background workers that go through those of an experiment's runs that have no result. */
export class SweepWorkers {
  readonly finished: Promise<unknown>;
  private readonly connections: Connection[] = [];
  private readonly waiting: number[];

  constructor({ results, ...experiment }: KeptExperiment, onResult: (result: RunResult) => void) {
    this.waiting = experiment.runs.map(({ run }) => run).filter((run) => results.every((ended) => ended.run !== run));
    // One core is left for the page and the world on show.
    const size = Math.min(MOST_WORKERS, this.waiting.length, Math.max(1, navigator.hardwareConcurrency - 1));
    this.finished = Promise.all(Array.from({ length: size }, () => this.work(experiment, onResult))).finally(() =>
      this.stop(),
    );
  }

  stop(): void {
    this.waiting.length = 0;
    for (const connection of this.connections) connection.close();
  }

  private async work(experiment: PlannedExperiment, onResult: (result: RunResult) => void): Promise<void> {
    let run = 0;
    const fail = (reason: string): void =>
      onResult({ run, status: 'failed', reason, samples: [{ measures: { tick: 0 }, hash: null }], notices: [] });
    const connection = new Connection(startPageWorker, fail);
    this.connections.push(connection);
    while (this.waiting.length > 0) {
      run = this.waiting.shift() as number;
      try {
        onResult(await connection.session.experiment.perform(document.baseURI, experiment, run));
      } catch (error) {
        if (!(error instanceof Interrupted)) throw error;
      }
    }
  }
}
