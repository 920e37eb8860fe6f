/**
 * Lets one process at a time work on a file. Each makes a lock of its own and then looks for another's, so two can
 * never both go ahead, and a killed process's lock is cleared at once. It works on network disks and on Windows.
 */
import { existsSync, utimesSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { realTarget } from './files.ts';
import { clearSideFiles, IDLE_LIMITS, ownSideFile, removeIfAllowed } from './side-files.ts';

const RETRY_MILLISECONDS = 100;

/** Throws if the lock has passed to another process, as it does when this one is suspended for long. */
export type LockCheck = () => void;

function create(lock: string): boolean {
  try {
    writeFileSync(lock, '');
    return true;
  } catch {
    // The file may only need reading. If not, writing it will fail too, and name the cause.
    return false;
  }
}

/** Waits for its turn, and tells `onWait` once if it has to. */
export async function withLock<T>(
  path: string,
  onWait: () => void,
  work: (check: LockCheck) => Promise<T>,
): Promise<T> {
  const target = realTarget(path);
  const lock = ownSideFile(target, 'lock');
  let held = create(lock);
  for (let tries = 0; clearSideFiles(target, 'lock').length > 0; tries++) {
    removeIfAllowed(lock);
    if (tries === 0) onWait();
    // Two that stood back for each other must not try again in step.
    await sleep(RETRY_MILLISECONDS * (1 + Math.random()));
    held = create(lock);
  }
  const refresh = (): void => {
    try {
      utimesSync(lock, new Date(), new Date());
    } catch {
      // The check reports a lost lock where it matters.
    }
  };
  const timer = setInterval(refresh, IDLE_LIMITS.lock / 6).unref();
  try {
    clearSideFiles(target, 'tmp');
    return await work(() => {
      if (held && !existsSync(lock)) throw new Error('another command has taken it over');
    });
  } finally {
    clearInterval(timer);
    removeIfAllowed(lock);
  }
}
