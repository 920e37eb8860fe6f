/**
 * Stops a script by the clock, which counting its steps cannot do if it loops over a slow built-in. It rests on
 * node:vm's timeout, so it works on the main thread and in a worker alike. Nothing of a script's goes through node:vm.
 */
import { createContext, Script } from 'node:vm';
import type { Checkpoint, Sandbox } from '../../sandbox/sandbox.ts';
import { isEngineLoaded, watchScripts } from '../../sandbox/scripts/engine.ts';
import { Fault, type FaultSource, ScriptError } from '../../sandbox/scripts/script-error.ts';

/** In milliseconds, as are all the times here. */
export const USUAL_SCRIPT_TIMEOUT = 10_000;
const KEYFRAME_INTERVAL = 2000;
const SLICE = 50;
const LONGEST_TIMEOUT = 2_000_000_000;

let timeout = USUAL_SCRIPT_TIMEOUT;
let running: Pick<FaultSource, 'script' | 'species'> | undefined;
let timer: { readonly script: Script; readonly context: { work?: () => unknown } } | undefined;

/** Gives nothing if the work was cut off, in which case none of its `finally` blocks has run. */
function within<T>(milliseconds: number, work: () => T): { value: T } | undefined {
  timer ??= { script: new Script('work()'), context: createContext({}) };
  timer.context.work = work;
  try {
    const limit = Math.min(Math.ceil(milliseconds), LONGEST_TIMEOUT);
    return { value: timer.script.runInContext(timer.context, { timeout: limit, displayErrors: false }) };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return undefined;
    throw error;
  }
}

const tooSlow = (): Fault => new Fault('time', `it was still running after ${timeout / 1000} s, and was stopped`);

/** Sets this thread's time limit, and puts scripts' top levels under it. Call it before `Sandbox.create`. */
export function guardScripts(milliseconds = timeout): void {
  timeout = milliseconds;
  watchScripts({
    before(script, species): void {
      running = { script, species };
    },
    after(): void {
      running = undefined;
    },
    around(work) {
      const outcome = within(timeout + SLICE, work);
      if (!outcome) throw tooSlow();
      return outcome.value;
    },
  });
}

/** Runs a slice of work, which asks `pause` after each tick, for a run that is thrown away if a script is stopped. */
export function underTimeLimit(work: (pause: () => boolean) => void): void {
  const deadline = performance.now() + SLICE;
  const slice = (): void => work(() => performance.now() > deadline);
  running = undefined;
  if (!isEngineLoaded()) slice();
  else if (!within(timeout + 2 * SLICE, slice)) {
    const { script = 'a tick' } = (running as { script: string } | undefined) ?? {};
    throw new Error(`${script}: ${tooSlow().message}. --script-timeout allows it longer`);
  }
}

/** Runs one sandbox's ticks under the time limit. It costs nothing on a thread that has no scripts. */
export class Watchdog {
  private readonly sandbox: Sandbox;
  private keyframe: { readonly checkpoint: Checkpoint; readonly time: number } | undefined;
  /** Raised for a world whose ticks are that slow without any script's help. */
  private timeoutFactor = 1;

  constructor(sandbox: Sandbox) {
    this.sandbox = sandbox;
    guardScripts();
  }

  /** Like `sandbox.step`. If a script is stopped, the sandbox is left at the end of the tick before, and a ScriptError
   * is thrown. */
  async step(ticks: number, { quiet = false } = {}): Promise<void> {
    const { sandbox } = this;
    const [start, end] = [sandbox.tick, sandbox.tick + ticks];
    if (!isEngineLoaded()) return sandbox.step(ticks);
    while (sandbox.tick < end && (sandbox.tick === start || !sandbox.stopped)) {
      await this.guard(() => {
        const deadline = performance.now() + SLICE;
        sandbox.step(end - sandbox.tick, { quiet, until: () => performance.now() > deadline });
      });
    }
  }

  /** For work that steps for about 50 ms and gives no commands. It may be undone in part, so go by `sandbox.tick`. */
  async guard(work: () => void): Promise<void> {
    if (!isEngineLoaded()) return work();
    const checkpoint = this.recentCheckpoint();
    running = undefined;
    try {
      if (!within(this.timeoutFactor * timeout + 2 * SLICE, work)) await this.recover(checkpoint);
    } catch (error) {
      // Running again from before a fault would only stop at it.
      this.keyframe = undefined;
      throw error;
    }
  }

  private recentCheckpoint(): Checkpoint {
    const { sandbox, keyframe } = this;
    const time = performance.now();
    if (keyframe && time - keyframe.time < KEYFRAME_INTERVAL) {
      const { snapshot, log } = keyframe.checkpoint;
      if (snapshot.tick <= sandbox.tick && sandbox.commandsFrom(log.length).length === 0) return keyframe.checkpoint;
    }
    this.keyframe = { checkpoint: sandbox.checkpoint(), time };
    return this.keyframe.checkpoint;
  }

  private async recover(checkpoint: Checkpoint): Promise<void> {
    const { sandbox } = this;
    const [slowScript, { tick }] = [running, sandbox];
    await sandbox.enableScripts();
    sandbox.rewind(checkpoint);
    // A rule's stop() that the run has gone past would end a single step short.
    while (sandbox.tick < tick - 1) sandbox.step(tick - 1 - sandbox.tick, { quiet: true });
    sandbox.takeNotices();
    if (slowScript) throw new ScriptError({ ...slowScript, tick }, tooSlow());
    this.timeoutFactor *= 2;
  }
}
