import type { Registry } from '../../../engine/define/registry.ts';
import { defaultRegistry } from '../../../systems/schedule.ts';

let loading = Promise.resolve(defaultRegistry);

/** The traits and systems that this worker reads scenarios with. It rejects if a plugin could not be loaded. */
export function workerRegistry(): Promise<Registry> {
  return loading;
}

export function useRegistry(registry: Promise<Registry>): void {
  loading = registry;
  // Whoever asks for it reports the failure.
  loading.catch(() => undefined);
}
