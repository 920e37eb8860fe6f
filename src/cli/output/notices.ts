import type { Sandbox } from '../../sandbox/sandbox.ts';
import { printable } from '../../scenario/problems.ts';

/** The sandbox's waiting notices, as lines for standard error. */
export function noticeLines(sandbox: Sandbox): string {
  return sandbox
    .takeNotices()
    .map(({ tick, message }) => `tick ${tick}: ${printable(message)}\n`)
    .join('');
}
