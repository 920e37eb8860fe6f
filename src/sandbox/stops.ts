import { LimitError, RuleError } from '../../engine/base/errors.ts';
import { ScriptError } from './scripts/script-error.ts';

/** Whether an error stopped the run between two ticks, with the world whole. The same run always meets it again. */
export function isStop(error: unknown): boolean {
  return (
    error instanceof LimitError || error instanceof RuleError || (error instanceof ScriptError && error.kind !== 'time')
  );
}

/** Whether an error is a limit, or the fault of a user's rule or script. It leaves a world that can be saved. */
export function isRunFault(error: unknown): error is Error {
  return isStop(error) || error instanceof ScriptError;
}
