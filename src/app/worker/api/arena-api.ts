import type { ArenaOptions, ArenaResult } from '../../../experiment/arena/arena.ts';
import type { ArenaRequest } from '../protocol.ts';

/** For a background worker, which the page ends to cancel the work. */
export class ArenaApi {
  async run(page: string, request: ArenaRequest, onProgress: ArenaOptions['onProgress']): Promise<ArenaResult> {
    return (await import('./arena-request.ts')).answer(page, request, onProgress);
  }
}
