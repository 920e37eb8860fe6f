import { messageOf } from '../../../engine/errors.ts';
import { byId, make } from '../dom.ts';

const TOAST_MILLISECONDS = 8000;
const MOST_TOASTS = 3;

/** A passing message. */
export function toast(message: string): void {
  const list = byId('toasts');
  if (list.lastElementChild?.textContent === message) return;
  const item = make('p', {}, message);
  list.append(item);
  if (list.children.length > MOST_TOASTS) list.firstElementChild?.remove();
  setTimeout(() => item.remove(), TOAST_MILLISECONDS);
}

/** Runs something that the user asked for, and says so if it fails. */
export function attempt(work: Promise<unknown>): void {
  work.catch((error: unknown) => toast(messageOf(error)));
}

/** A message that stays until it is dismissed, such as a file's list of problems. */
export function report(title: string, error: unknown): void {
  byId('report-title').textContent = title;
  byId('report-lines').replaceChildren(
    ...messageOf(error)
      .split('\n')
      .map((line) => make('li', {}, line)),
  );
  byId<HTMLDialogElement>('report').showModal();
}
