import type { Sandbox } from '../../sandbox/sandbox.ts';
import { printable } from '../../scenario/problems.ts';

/** The sandbox's waiting notices and its scripts' console lines, as lines for standard error. */
export function noticeLines(sandbox: Sandbox): string {
  const logs = sandbox.takeLogs().map(({ tick, species, uid, text }) => {
    return { tick, message: `${uid === undefined ? species : `${species} ${uid}`}: ${text}` };
  });
  return [...logs, ...sandbox.takeNotices()]
    .sort((a, b) => a.tick - b.tick)
    .map(({ tick, message }) => `tick ${tick}: ${printable(message)}\n`)
    .join('');
}

export function stopLine(tick: number, reason: string): string {
  return `Stopped at tick ${tick}: ${printable(reason)}\n`;
}
