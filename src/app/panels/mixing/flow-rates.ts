import type { Flow, LedgerReport } from '../../../../engine/ecs/ledger.ts';

export type Flows = Pick<LedgerReport, 'inflows' | 'transfers' | 'outflows'>;

/** Rates are taken over at least this many ticks, once the run has had them. */
const WINDOW = 1000;
const NOTHING: Flows = { inflows: [], transfers: [], outflows: [] };

/** Turns the ledger's totals since tick 0 into recent amounts a tick. */
export class FlowRates {
  private samples = [{ tick: 0, totals: NOTHING }];

  reset(): void {
    this.samples = [{ tick: 0, totals: NOTHING }];
  }

  update(tick: number, totals: Flows): Flows & { ticks: number } {
    // The run may have been rewound.
    this.samples = this.samples.filter((sample) => sample.tick <= tick);
    while (this.samples.length > 1 && tick - this.samples[1].tick >= WINDOW) this.samples.shift();
    const [earlier] = this.samples;
    if (tick - this.samples[this.samples.length - 1].tick >= WINDOW / 10) this.samples.push({ tick, totals });
    const ticks = Math.max(1, tick - earlier.tick);
    const rates = (kind: keyof Flows): Flow[] =>
      totals[kind]
        .map(({ from, to, amount }) => {
          const before = earlier.totals[kind].find((flow) => flow.from === from && flow.to === to)?.amount ?? 0;
          return { from, to, amount: (amount - before) / ticks };
        })
        .filter(({ from, to, amount }) => amount > 1e-9 && (kind !== 'transfers' || from !== to));
    return { inflows: rates('inflows'), transfers: rates('transfers'), outflows: rates('outflows'), ticks };
  }
}
