import { proxy } from 'comlink';
import { messageOf } from '../../../../engine/base/errors.ts';
import { grouped } from '../../../../engine/base/limits.ts';
import { Connection, Interrupted, type Session } from '../../player/connection.ts';
import { startPageWorker } from '../../player/page-worker.ts';
import { button, make, setText } from '../../shell/dom.ts';
import type { Description, Status } from '../../worker/protocol.ts';
import { ArenaForm } from './arena-form.ts';
import { resultView } from './result-view.ts';
import './arena.css';

/** Runs an arena on a copy of the open run, in a worker of its own. */
export class Arena {
  private readonly session: Session;
  private readonly form = new ArenaForm(() => void this.start());
  private readonly bar = make('progress', { ariaLabel: 'Progress of the arena' });
  private readonly stage = make('span', { className: 'note' });
  private readonly progress = make('div', { className: 'group', hidden: true });
  private readonly message = make('p', { id: 'arena-message', role: 'alert' });
  private readonly result = make('div', { id: 'arena-result' });
  private worker: Connection | undefined;
  private world = '';
  private opening = '';

  constructor(session: Session, parent: HTMLElement) {
    this.session = session;
    this.progress.append(
      this.bar,
      this.stage,
      button('Cancel', () => this.finish('Cancelled.')),
    );
    parent.append(this.form.element, this.progress, this.message, this.result);
  }

  show(description: Description, status: Status): void {
    this.world = `${description.name}, seed ${status.seed}`;
    if (description.opening !== this.opening) setText(this.message, '');
    this.opening = description.opening;
    this.form.show(description, status);
  }

  private async start(): Promise<void> {
    this.finish();
    const { world } = this;
    const worker: Connection = new Connection(
      startPageWorker,
      (reason) => this.worker === worker && this.finish(reason),
    );
    this.worker = worker;
    this.result.replaceChildren();
    this.showProgress('Starting');
    const onProgress = (stage: string, done: number, total: number): void => {
      if (this.worker !== worker) return;
      this.showProgress(stage === 'sampling' ? `Running to tick ${grouped(total)}` : 'Competing', done / total);
    };
    try {
      const asked = this.form.read();
      const { save, ahead } = await this.session.file.wholeRun();
      const result = await worker.session.arena.run(document.baseURI, { ...asked, save, ahead }, proxy(onProgress));
      this.finish();
      this.result.replaceChildren(...resultView(result, world));
    } catch (error) {
      if (this.worker === worker) this.finish(error instanceof Interrupted ? 'Interrupted.' : messageOf(error));
    }
  }

  private showProgress(stage: string, share = 0): void {
    this.progress.hidden = false;
    this.bar.value = share;
    setText(this.stage, stage);
  }

  private finish(message = ''): void {
    this.worker?.close();
    this.worker = undefined;
    this.progress.hidden = true;
    setText(this.message, message);
  }
}
