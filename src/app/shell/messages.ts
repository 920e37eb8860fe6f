import { messageOf } from '../../../engine/base/errors.ts';
import { Interrupted } from '../player/connection.ts';
import type { Status } from '../worker/protocol.ts';
import { button, byId, make } from './dom.ts';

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

/** An interrupted call is passed over, since the crash behind it is reported by itself. */
export function toastError(error: unknown): void {
  if (!(error instanceof Interrupted)) toast(messageOf(error));
}

/** Runs something that the user asked for, and says so if it fails. */
export function attempt(work: Promise<unknown>): void {
  work.catch(toastError);
}

/** A message that must be dismissed, such as a file's list of problems. */
export function report(title: string, error: unknown): void {
  if (error instanceof Interrupted) return;
  byId('report-title').textContent = title;
  byId('report-lines').replaceChildren(
    ...messageOf(error)
      .split('\n')
      .map((line) => make('li', {}, line)),
  );
  byId<HTMLDialogElement>('report').showModal();
}

export function dismissBanner(topic: string): void {
  document.getElementById(`banner-${topic}`)?.remove();
}

/** A message that lies over the world until it is answered or withdrawn. There is at most one on a topic. */
export function banner(topic: string, message: string, offers: Readonly<Record<string, () => void>> = {}): void {
  const answers = Object.entries(offers).map(([text, act]) => {
    const accept = (): void => {
      dismissBanner(topic);
      act();
    };
    return button(text, accept, { className: 'primary' });
  });
  const dismiss = button('×', () => dismissBanner(topic), { className: 'icon', ariaLabel: 'Dismiss' });
  dismissBanner(topic);
  byId('banners').append(
    make('div', { id: `banner-${topic}`, role: 'alert' }, make('p', {}, message), ...answers, dismiss),
  );
}

export function showRunMessages({ messages, warnings }: Status): void {
  messages.forEach(toast);
  for (const warning of warnings) banner('warning', warning);
}
