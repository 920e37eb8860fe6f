import type { RunResult } from '../../../experiment/perform.ts';
import { statisticsOf } from '../../../experiment/statistics.ts';
import { formatMeasure } from '../../../sandbox/queries/measures.ts';
import type { Control } from '../../../scenario/controls.ts';
import type { Session } from '../../player/connection.ts';
import type { RunListener } from '../../player/run-listener.ts';
import type { Opener } from '../../project/opener.ts';
import { button, byId, make, onClick, onSubmit, setOptions, setText } from '../../shell/dom.ts';
import { attempt } from '../../shell/messages.ts';
import { Panel } from '../../shell/panel.ts';
import type { Description, PlannedExperiment } from '../../worker/protocol.ts';
import { Plot } from '../charts/plot.ts';
import { drawSpread } from './spread-plot.ts';
import { SweepWorkers } from './sweep-workers.ts';

function likelyValues({
  kind,
  value,
  choices,
  min = Number.NEGATIVE_INFINITY,
  max = Number.POSITIVE_INFINITY,
}: Control): string {
  if (kind !== 'number') return (choices ?? [false, true]).join(', ');
  const around = value === 0 ? [0, 1, 2] : [0.5, 1, 2].map((factor) => factor * (value as number));
  const round = Number.isInteger(value) ? Math.round : (number: number): number => Number(number.toPrecision(4));
  return [...new Set(around.map((one) => Math.min(max, Math.max(min, round(one)))))].join(', ');
}

/** Varies one knob over replicates in the background, shows mean and spread, and opens any run to be watched. */
export class ExperimentPanel implements RunListener {
  readonly panel = new Panel('experiment');
  private readonly session: Session;
  private readonly opener: Opener;
  private readonly knob = byId<HTMLSelectElement>('experiment-knob');
  private readonly measure = byId<HTMLSelectElement>('experiment-measure');
  private readonly plot = new Plot(byId('experiment-plot'), 150);
  private knobs: readonly Control[] = [];
  private experiment: PlannedExperiment | undefined;
  private results = new Map<number, RunResult>();
  private workers: SweepWorkers | undefined;

  constructor(session: Session, opener: Opener) {
    this.session = session;
    this.opener = opener;
    this.knob.addEventListener('change', () => this.suggest());
    this.measure.addEventListener('change', () => this.draw());
    onSubmit('experiment-form', () => attempt(this.start()));
    onClick('experiment-stop', () => this.workers?.stop());
  }

  describe({ knobs }: Description): void {
    const before = this.knob.value;
    this.knobs = knobs;
    setOptions(
      this.knob,
      knobs.map(({ name }) => name),
    );
    byId('experiment-form').hidden = knobs.length === 0;
    byId('experiment-no-knobs').hidden = knobs.length > 0;
    if (this.knob.value !== before) this.suggest();
  }

  private suggest(): void {
    const knob = this.knobs.find(({ name }) => name === this.knob.value);
    byId<HTMLInputElement>('experiment-values').value = knob ? likelyValues(knob) : '';
  }

  private async start(): Promise<void> {
    const [replicates, ticks] = ['experiment-replicates', 'experiment-ticks'].map(
      (id) => byId<HTMLInputElement>(id).valueAsNumber,
    );
    const vary = { [this.knob.value]: byId<HTMLInputElement>('experiment-values').value };
    const experiment = await this.session.experiment.plan({ vary, replicates, ticks });
    const results = new Map<number, RunResult>();
    this.workers?.stop();
    [this.experiment, this.results] = [experiment, results];
    setOptions(this.measure, experiment.sweep.measures);
    const workers = new SweepWorkers(experiment, (result) => {
      results.set(result.run, result);
      this.draw();
    });
    this.workers = workers;
    this.draw();
    await workers.finished.finally(() => {
      if (this.workers === workers) this.workers = undefined;
      this.draw();
    });
  }

  private finalValue(run: number): number | undefined {
    const result = this.results.get(run);
    const value = result?.status === 'failed' ? undefined : result?.samples.at(-1)?.measures[this.measure.value];
    return typeof value === 'number' ? value : undefined;
  }

  private runButton(
    { bytes, sweep }: PlannedExperiment,
    { run, seed, set }: PlannedExperiment['runs'][0],
  ): HTMLElement {
    const result = this.results.get(run);
    const text = !result ? '…' : result.status === 'failed' ? 'failed' : formatMeasure(this.finalValue(run) ?? null);
    const title = `Watch run ${run}, seed ${seed}${result?.status === 'failed' ? `. ${result.reason}` : ''}`;
    const watch = (): void => attempt(this.opener.watchRun({ bytes }, { seed, set, until: sweep.ticks }));
    return button(text, watch, { title, ariaLabel: `${text}. ${title}` });
  }

  private draw(): void {
    const { experiment, results } = this;
    byId('experiment-results').hidden = !experiment;
    if (!experiment) return;
    const [{ names, values }] = experiment.sweep.axes;
    const labels = values.map(String);
    const groups = values.map((_, i) => experiment.runs.filter(({ setting }) => setting === i + 1));
    const statistics = groups.map((runs) => statisticsOf(runs.flatMap(({ run }) => this.finalValue(run) ?? [])));
    const decimals = statistics.every(({ mean }) => Math.abs(mean ?? 0) < 1) ? 3 : 1;
    const rows = groups.map((runs, i) =>
      make(
        'tr',
        {},
        make('th', { scope: 'row' }, labels[i]),
        make(
          'td',
          {},
          [statistics[i].mean, statistics[i].sd].map((value) => value?.toFixed(decimals) ?? '-').join(' ± '),
        ),
        make('td', {}, ...runs.map((run) => this.runButton(experiment, run))),
      ),
    );
    drawSpread(this.plot, labels, statistics);
    byId('experiment-rows').replaceChildren(...rows);
    setText(byId('experiment-varied'), names[0]);
    setText(byId('experiment-progress'), `${results.size} of ${experiment.runs.length} runs`);
    byId('experiment-stop').hidden = !this.workers;
  }
}
