/**
 * The thread's one script engine, which is loaded when first needed. Its memory is put back before each use, so the
 * sandboxes that share it cannot affect one another.
 */
import { InputError } from '../../../engine/base/errors.ts';
import type { Interpreter } from './interpreter.ts';

/** For a host that stops scripts by the clock, as counting steps cannot catch a loop over a slow built-in. */
export interface ScriptWatcher {
  /** Called in pairs: around a script's top level, a species' turn in a tick, and each predicate ask. */
  before(script: string, species: string): void;
  after(script: string, species: string): void;
  /** Runs a script's top level, which happens outside `step`. */
  around?<T>(work: () => T): T;
}

let interpreter: Interpreter | undefined;
let loading: Promise<void> | undefined;
let watcher: ScriptWatcher | undefined;

/** Has this told of every script that runs on this thread, in place of any given before. */
export function watchScripts(next: ScriptWatcher | undefined): void {
  watcher = next;
}

export function currentWatcher(): ScriptWatcher | undefined {
  return watcher;
}

export function isEngineLoaded(): boolean {
  return interpreter !== undefined;
}

const FORBIDDEN =
  "Scripts cannot run here, because the host's Content-Security-Policy forbids WebAssembly. Its script-src needs 'wasm-unsafe-eval'.";

/** It also replaces an engine that a watchdog cut off in mid-call. */
export async function loadEngine(): Promise<void> {
  if (interpreter && !interpreter.cutOff) return;
  loading ??= import('./interpreter.ts')
    .then(async ({ Interpreter }) => {
      interpreter = await Interpreter.load();
    })
    .catch((error: unknown) => {
      throw /Content.Security.Policy|\bCSP\b/i.test(String(error)) ? new Error(FORBIDDEN, { cause: error }) : error;
    })
    .finally(() => {
      loading = undefined;
    });
  await loading;
}

export function requireEngine(): Interpreter {
  if (interpreter && !interpreter.cutOff) return interpreter;
  throw new InputError('the script engine is not loaded; call `await sandbox.enableScripts()` first');
}
