import type { Session } from '../player/connection.ts';
import type { RunListener } from '../player/run-listener.ts';
import { byId } from '../shell/dom.ts';
import { attempt, banner, dismissBanner, toast } from '../shell/messages.ts';
import type { Description } from '../worker/protocol.ts';
import type { Opener } from './opener.ts';
import { onWatchEvents, type WatchState } from './watch-events.ts';

function showProblems(problems: string): void {
  banner('file', `The file has problems, so the world goes on as it was.\n${problems}`);
}

/** Applies each save of the file that `ecotone serve` watches, whenever the open project is of that file. */
export class WatchedFile implements RunListener {
  private readonly session: Session;
  private readonly opener: Opener;
  private state: WatchState | undefined;
  private opening = '';
  private isFollowed = false;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(session: Session, opener: Opener) {
    this.session = session;
    this.opener = opener;
    if (opener.watchedFile === undefined) return;
    onWatchEvents((state) => {
      const wasBroken = this.state?.kind === 'broken';
      this.state = state;
      if (opener.awaitsServed && wasBroken && state.kind === 'sound') {
        byId<HTMLDialogElement>('report').close();
        attempt(opener.openServed());
      } else this.catchUp();
    });
  }

  describe({ opening, follows }: Description): void {
    if (opening === this.opening) return;
    this.opening = opening;
    this.isFollowed = follows !== undefined && follows === this.opener.watchedFile;
    this.catchUp();
  }

  private catchUp(): void {
    const { state } = this;
    dismissBanner('file');
    if (!this.isFollowed || !state) return;
    if (state.kind === 'broken') showProblems(state.problems);
    else if (state.kind === 'sound') this.apply(false);
    else
      banner(
        'file',
        'The server has stopped, so saves of the file no longer reach this page. They will once it is started again.',
      );
  }

  private apply(restart: boolean): void {
    const turn = this.queue.then(async () => {
      const outcome = await this.session.editor.applyWatched(document.baseURI, this.opener.watchedFile ?? '', restart);
      if (outcome?.problems)
        showProblems(
          outcome.problems
            .map(({ file, line, message }) => [file, line, ` ${message}`].filter(Boolean).join(':'))
            .join('\n'),
        );
      else if (outcome?.needsRestart)
        banner('file', `The file has changed, and ${outcome.needsRestart}.`, {
          'Restart with it': () => this.apply(true),
        });
      else if (outcome) toast('The saved file is applied.');
    });
    this.queue = turn.catch(() => undefined);
    attempt(turn);
  }
}
