import { banner } from '../shell/messages.ts';

let warned = false;

/** Gives undefined if the browser's store fails. That is said once, and again whenever the user has `asked`. */
export async function tryStore<T>(work: Promise<T>, asked = false): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    const state = (error as Error | null)?.name === 'QuotaExceededError' ? 'full' : 'blocked';
    if (asked || !warned)
      banner(
        'store',
        `This browser's storage is ${state}, so nothing is being kept in it. The world goes on; use File, Save run to keep it.`,
      );
    warned = true;
    return undefined;
  }
}
