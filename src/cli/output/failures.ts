/** One output's failure is told and sets the exit code, but does not keep the command from writing the others. */
import { messageOf } from '../../../engine/base/errors.ts';

export function reportFailure(error: unknown): void {
  process.stderr.write(`${messageOf(error)}\n`);
  process.exitCode ||= 1;
}
