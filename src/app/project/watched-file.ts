import { CHANGED_EVENT, PROBLEMS_EVENT, WATCH_EVENTS, WATCHING_TAG } from '../../host/opening.ts';
import type { Session } from '../player/connection.ts';
import { attempt, banner, dismissBanner, toast } from '../shell/messages.ts';
import type { Opener } from './opener.ts';

/** Applies each save of the file that `ecotone serve` watches, for as long as that is the open run. */
export function followWatchedFile(session: Session, opener: Opener): void {
  if (!document.querySelector(`meta[name="${WATCHING_TAG}"]`)) return;
  const showFileProblems = (problems: string): void =>
    banner('file', `The file has problems, so the world goes on as it was.\n${problems}`);
  const apply = async (restart: boolean): Promise<void> => {
    const { problems, needsRestart } = await session.editor.applyWatched(document.baseURI, restart);
    dismissBanner('file');
    if (problems)
      showFileProblems(
        problems.map(({ file, line, message }) => [file, line, ` ${message}`].filter(Boolean).join(':')).join('\n'),
      );
    else if (needsRestart)
      banner('file', `The file has changed, and ${needsRestart}.`, { 'Restart with it': () => attempt(apply(true)) });
    else toast('The saved file is applied.');
  };
  const events = new EventSource(WATCH_EVENTS);
  events.addEventListener(CHANGED_EVENT, () => opener.served && attempt(apply(false)));
  events.addEventListener(PROBLEMS_EVENT, ({ data }) => opener.served && showFileProblems(JSON.parse(data)));
}
