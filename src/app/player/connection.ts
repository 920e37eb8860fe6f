import { type Remote, wrap } from 'comlink';
import type { WorkerApi } from '../worker/protocol.ts';
import { watchForHangs } from './script-watchdog.ts';

/** The worker's API, as the page calls them. It stays good when the worker is replaced. */
export type Session = { readonly [K in Exclude<keyof WorkerApi, 'holdLock'>]: Remote<WorkerApi[K]> };

/** A call was still out when the worker ended. The user hears of that once, and not for each call. */
export class Interrupted extends Error {}

const NOT_LOADED =
  "The simulation could not be loaded: its file is missing or out of reach, or the host's Content-Security-Policy forbids workers.";

type Callable = Record<string, Record<string, (...values: unknown[]) => Promise<unknown>>>;

/** Starts the worker, notices when it has ended, and starts another. */
export class Connection {
  readonly session: Session;
  private worker!: Worker;
  private remote!: Remote<WorkerApi>;
  private readonly waiting = new Set<(error: Error) => void>();
  private readonly startWorker: () => Worker;
  private readonly onCrash: (reason: string) => void;
  private answered = false;
  private closed = false;
  private endWatch: (() => void) | undefined;

  /** `onCrash` is called with a new, empty worker in place. */
  constructor(startWorker: () => Worker, onCrash: (reason: string) => void) {
    this.startWorker = startWorker;
    this.onCrash = onCrash;
    const topic = (name: string): object =>
      new Proxy(
        {},
        {
          get:
            (_topic, method: string) =>
            (...values: unknown[]) =>
              this.call(name, method, values),
        },
      );
    this.session = new Proxy({}, { get: (_session, name: string) => topic(name) }) as Session;
    this.start();
  }

  close(): void {
    this.closed = true;
    this.endWatch?.();
    this.worker.terminate();
    for (const reject of this.waiting) reject(new Interrupted());
    this.waiting.clear();
  }

  /** Ends the worker, whatever it is doing, and starts another. */
  replace(reason: string): void {
    this.close();
    // One that never answered could not be loaded, and nor would the next.
    if (this.answered) this.start();
    this.onCrash(reason);
  }

  private start(): void {
    const worker = this.startWorker();
    const crashed = (reason: string): void => {
      if (this.worker === worker && !this.closed) this.replace(reason);
    };
    this.worker = worker;
    this.remote = wrap<WorkerApi>(worker);
    [this.answered, this.closed] = [false, false];
    this.endWatch = watchForHangs(worker, (reason) => {
      this.answered = true;
      crashed(reason);
    });
    worker.addEventListener('error', ({ message }) =>
      crashed(message ? `The simulation crashed: ${message}.` : NOT_LOADED),
    );
    // Only a page served over HTTPS or from this machine has locks, and in a sandboxed frame they are refused.
    if (!navigator.locks) return;
    const lock = `ecotone worker ${Math.random()}`;
    void this.remote
      .holdLock(lock)
      .then(() => navigator.locks.request(lock, () => crashed('The simulation crashed.')))
      .catch(() => undefined);
  }

  private call(topic: string, method: string, values: unknown[]): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.closed) throw new Interrupted();
      this.waiting.add(reject);
      void (this.remote as unknown as Callable)[topic]
        [method](...values)
        .then(resolve, reject)
        .then(() => {
          this.answered = true;
          this.waiting.delete(reject);
        });
    });
  }
}
