import type { Sandbox } from '../sandbox/sandbox.ts';
import type { StopRule } from './stop.ts';

/** Watches one run for an early end, by a stop rule or by a `stop()` in the scenario's own rules. */
export class Ending {
  private readonly sandbox: Sandbox;
  private readonly rules: readonly { readonly text: string; holds(): boolean }[];
  private readonly every: number;
  private met: { readonly reason: string; readonly tick: number } | undefined;

  /** Throws an InputError if a rule makes no sense in this run. The rules are tried on multiples of `every`. */
  constructor(sandbox: Sandbox, rules: readonly StopRule[] = [], foreseen: readonly string[] = [], every = 1) {
    this.sandbox = sandbox;
    this.rules = rules.map(({ text, watch }) => ({ text, holds: watch(sandbox, foreseen) }));
    this.every = every;
  }

  /** Why the run is over, if it is. A watchdog that takes the run back to an earlier tick takes this back too. */
  get reason(): string | undefined {
    return this.met?.tick === this.sandbox.tick ? this.met.reason : undefined;
  }

  /** To be asked after each tick. */
  readonly check = (): boolean => {
    const { tick, stopped } = this.sandbox;
    const rule = !stopped && tick % this.every === 0 ? this.rules.find(({ holds }) => holds()) : undefined;
    // In a sweep's table it is the reason that marks a run's last row, so it is never empty.
    const reason = stopped ? stopped.reason.trim() || 'stop()' : rule?.text;
    if (reason !== undefined) this.met = { reason, tick };
    return reason !== undefined;
  };
}
