import type { Kernel } from './job.ts';
import { type Invitation, type JobBoard, MOST_THREADS, type Posting, Slot } from './job-board.ts';

export interface HelperThread {
  /** The thread must pass it to `helpWorld`. */
  postMessage(invitation: Invitation): void;
  terminate(): void;
}

/** How a host gives worlds more threads. */
export interface ThreadHost {
  start(onCrash: (reason: string) => void): HelperThread;
  /** How many a world uses unless it is told. */
  readonly usual: number;
  /** A helper that takes longer than this many seconds over one chunk is taken to have died. */
  readonly patience?: number;
  /** For tests: every job is split, however small, and the helpers must take some of it. */
  readonly alwaysSplits?: boolean;
}

const USUAL_PATIENCE = 30;

/** The helper threads of all the worlds on this thread. They are started when first needed, and work for one at a time. */
export class ThreadPool {
  readonly host: ThreadHost;
  private helpers: HelperThread[] = [];
  private board: JobBoard | undefined = undefined;
  private crash: string | undefined = undefined;

  constructor(host: ThreadHost) {
    this.host = host;
  }

  /** Does a job on so many threads, of which this is one. So a helper that is slow to start holds up nothing. */
  split(
    world: Omit<Invitation, 'thread'>,
    board: JobBoard,
    kernels: readonly Kernel[],
    job: Posting,
    threads: number,
  ): void {
    if (this.crash !== undefined) this.fail(this.crash);
    if (board !== this.board) this.dismiss(1);
    this.board = board;
    this.dismiss(threads);
    // The last job may have been cut off by a time limit.
    this.finish(board);
    for (let thread = 1; thread < threads; thread++) {
      if (Atomics.exchange(board.slots, Slot.invited + thread, 1) === 0)
        this.helper(thread).postMessage({ ...world, thread });
    }
    board.post(job);
    if (this.host.alwaysSplits) this.awaitHelper(board, Math.ceil(job.count / job.chunkSize));
    try {
      board.work(kernels, 0);
    } finally {
      this.finish(board);
    }
  }

  stop(): void {
    this.dismiss(1);
    for (const helper of this.helpers) helper.terminate();
    this.helpers = [];
    this.board = this.crash = undefined;
  }

  private helper(thread: number): HelperThread {
    const { helpers } = this;
    helpers[thread - 1] ??= this.host.start((reason) => {
      if (helpers === this.helpers) this.crash ??= reason;
    });
    return helpers[thread - 1];
  }

  /** Sends the helpers from this one on away from the world that they work for. */
  private dismiss(first: number): void {
    const { board } = this;
    for (let thread = first; board && thread <= this.helpers.length; thread++)
      if (Atomics.exchange(board.slots, Slot.invited + thread, 0) === 1) board.wakeHelpers();
  }

  private finish({ slots }: JobBoard): void {
    Atomics.store(slots, Slot.chunksLeft, 0);
    for (let thread = 1; thread <= this.helpers.length; thread++) this.waitWhile(slots, Slot.busy + thread, 1, 1000);
    if (Atomics.exchange(slots, Slot.failed, 0) === 1) this.fail('it threw an error');
  }

  private awaitHelper({ slots }: JobBoard, chunks: number): void {
    this.waitWhile(slots, Slot.chunksLeft, chunks, 1);
  }

  /** It counts its waits and does not read a clock, so a machine that has been asleep does not give up. */
  private waitWhile(slots: Int32Array, slot: number, value: number, milliseconds: number): void {
    const { patience = USUAL_PATIENCE } = this.host;
    for (let waited = 0; Atomics.load(slots, slot) === value; ) {
      if (Atomics.wait(slots, slot, value, milliseconds) === 'timed-out') waited += milliseconds;
      if (waited >= 1000 * patience) this.fail(`it gave no answer in ${patience} s`);
    }
  }

  private fail(reason: string): never {
    const { board } = this;
    this.stop();
    board?.slots.fill(0, Slot.busy, Slot.busy + MOST_THREADS);
    throw new Error(`A helper thread has failed, so this tick is unfinished: ${reason}`);
  }
}

let pool: ThreadPool | undefined;

/** Without a host, every world runs on one thread. */
export function setThreadHost(host: ThreadHost | undefined): void {
  pool?.stop();
  pool = host && new ThreadPool(host);
}

export function threadPool(): ThreadPool | undefined {
  return pool;
}
