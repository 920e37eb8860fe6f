import { grouped } from '../../../../engine/base/limits.ts';
import { formatMeasure } from '../../../sandbox/queries/measures.ts';
import type { Session } from '../../player/connection.ts';
import { button, download, make, setOptions, setText } from '../../shell/dom.ts';
import { attempt } from '../../shell/messages.ts';
import type { Description, ExperimentFile, KeptExperiment, Status } from '../../worker/protocol.ts';
import { Chart } from '../charts/chart.ts';
import { outcomeFigure, outcomesOf, type RunOutcome } from './outcomes.ts';

/** One experiment's chart, files and runs. */
export class ResultsView {
  readonly element = make('div', { className: 'experiment-view' });
  private readonly session: Session;
  private readonly onWatch: (experiment: KeptExperiment, run: RunOutcome) => void;
  private readonly measure = make('select', { ariaLabel: 'Measure at the end of each run' });
  private readonly about = make('p', { className: 'note' });
  private readonly heading = make('tr');
  private readonly rows = make('tbody', { id: 'experiment-rows' });
  private readonly command = make('code', { id: 'experiment-command' });
  private readonly report = this.fileButton('Report', 'html', 'The page of plots that ecotone sweep writes');
  private readonly scenario = this.fileButton(
    'Scenario file',
    'msgpack',
    'The world as it was, which the command reads',
  );
  private readonly chart: Chart;
  private experiment: KeptExperiment | undefined;
  /** They last as long as the experiment is shown, so that a result which comes in takes no click or focus away. */
  private cells: { mean: HTMLElement; runs: HTMLButtonElement[] }[] = [];
  private draws = 0;

  constructor(session: Session, onWatch: ResultsView['onWatch']) {
    this.session = session;
    this.onWatch = onWatch;
    const plot = make('div');
    this.chart = new Chart(
      plot,
      {
        name: 'Outcomes',
        controls: [make('div', { className: 'chart-controls' }, this.measure)],
        caption: () => `${this.experiment?.world}: ${this.about.textContent}`,
        fileName: (ending) => `experiment-${this.experiment?.number}${ending}`,
        figure: async () => (this.experiment ? outcomeFigure(this.experiment, this.measure.value) : ''),
      },
      { session, onChoose: () => undefined },
    );
    this.measure.addEventListener('change', () => this.fill());
    const table = this.fileButton('Table of runs', 'csv', 'The CSV that ecotone sweep writes');
    this.element.append(
      this.about,
      plot,
      make('div', { className: 'fields' }, table, this.report, this.scenario),
      make('table', {}, make('thead', {}, this.heading), this.rows),
      make('details', {}, make('summary', {}, 'The same as a command'), this.command),
    );
  }

  describe(description: Description): void {
    this.chart.describe(description);
  }

  /** The chart follows the experiment and not the run. */
  show(status: Status): void {
    const { experiment, draws } = this;
    if (experiment) this.chart.show({ ...status, revision: String(draws) });
  }

  draw(experiment: KeptExperiment): void {
    if (experiment !== this.experiment) this.build(experiment);
    this.fill();
  }

  private build(experiment: KeptExperiment): void {
    const { axes, measures, replicates, seed, ticks, stop } = experiment.sweep;
    const { results: _results, ...planned } = experiment;
    const ending = stop.length > 0 ? ` or until ${stop.join(' or ')}` : '';
    this.experiment = experiment;
    setOptions(this.measure, [...measures, 'tick']);
    setText(this.about, `${replicates} of each setting from seed ${seed}, for ${grouped(ticks)} ticks${ending}.`);
    const titles = [...axes.map(({ names }) => names[0]), 'mean ± sd', 'runs, to watch'];
    this.heading.replaceChildren(...titles.map((title) => make('th', { scope: 'col' }, title)));
    const outcomes = outcomesOf(experiment, 'tick');
    this.cells = outcomes.map(({ runs }) => ({
      mean: make('td'),
      runs: runs.map((run) => button('', () => this.onWatch(experiment, run))),
    }));
    this.rows.replaceChildren(
      ...outcomes.map(({ labels }, i) =>
        make(
          'tr',
          {},
          ...labels.map((label) => make('th', { scope: 'row' }, label)),
          this.cells[i].mean,
          make('td', {}, ...this.cells[i].runs),
        ),
      ),
    );
    this.scenario.hidden = !experiment.reference.endsWith('.msgpack');
    attempt(
      this.session.experiment
        .command(document.baseURI, planned)
        .then((line) => this.experiment === experiment && setText(this.command, line)),
    );
  }

  private fill(): void {
    const { experiment } = this;
    if (!experiment) return;
    this.draws++;
    this.report.disabled = experiment.results.length < experiment.runs.length;
    for (const [i, { mean, sd, runs }] of outcomesOf(experiment, this.measure.value).entries()) {
      setText(this.cells[i].mean, sd === null ? formatMeasure(mean) : `${formatMeasure(mean)} ± ${formatMeasure(sd)}`);
      for (const [j, { run, seed, result, value }] of runs.entries()) {
        const text = !result ? '…' : result.status === 'failed' ? 'failed' : formatMeasure(value);
        const title = `Watch run ${run}, seed ${seed}${result && result.status !== 'ok' ? `. It ${result.status}: ${result.reason}` : ''}`;
        setText(this.cells[i].runs[j], text);
        Object.assign(this.cells[i].runs[j], {
          title,
          ariaLabel: `${text}. ${title}`,
          className: result?.status ?? '',
        });
      }
    }
  }

  private fileButton(text: string, form: ExperimentFile, title: string): HTMLButtonElement {
    const save = (): void =>
      this.experiment && attempt(this.session.experiment.file(document.baseURI, this.experiment, form).then(download));
    return button(text, save, { title });
  }
}
