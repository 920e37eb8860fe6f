/** The lock is let go only when the worker ends, which is how the page learns of a crash. */
export function holdLock(lock: string): Promise<void> {
  return new Promise((held) => void navigator.locks.request(lock, () => new Promise(() => held())));
}
