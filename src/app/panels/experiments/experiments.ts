import { messageOf } from '../../../../engine/base/errors.ts';
import type { Session } from '../../player/connection.ts';
import type { RunListener } from '../../player/run-listener.ts';
import type { Opener } from '../../project/opener.ts';
import { button, make, setOptions, setText } from '../../shell/dom.ts';
import { attempt, toast } from '../../shell/messages.ts';
import type { Description, ExperimentRequest, KeptExperiment, Status } from '../../worker/protocol.ts';
import { ExperimentForm } from './experiment-form.ts';
import { ResultsView } from './results-view.ts';
import { SweepWorkers } from './sweep-workers.ts';
import './experiments.css';

function titleOf({ number, world, sweep }: KeptExperiment): string {
  return `${number}. ${world}: ${sweep.axes.map(({ names }) => names[0]).join(' and ')}`;
}

/** Starts experiments, runs them in the background one at a time, and shows any that the project has. */
export class Experiments implements RunListener {
  private readonly session: Session;
  private readonly opener: Opener;
  private readonly form: ExperimentForm;
  private readonly view: ResultsView;
  private readonly noKnobs = make(
    'p',
    { className: 'note' },
    'This world has no knobs to vary. Give it one in the editor.',
  );
  private readonly problem = make('p', { id: 'experiment-problem', role: 'alert' });
  private readonly choice = make('select', { ariaLabel: 'Results to show' });
  private readonly progress = make('span', { id: 'experiment-progress', className: 'note', ariaLive: 'polite' });
  private readonly stop = button('Stop', () => this.running?.workers.stop(), { id: 'experiment-stop' });
  private readonly resume = button('Continue', () => this.shown && this.run(this.shown));
  private readonly remove = button('Remove', () => attempt(this.removeShown()), { ariaLabel: 'Remove these results' });
  private readonly results: HTMLElement;
  /** Whose experiments these are. While one of their runs is being watched, it is not the open project. */
  private project = '';
  private open: Description | undefined;
  private experiments: readonly KeptExperiment[] = [];
  private running: { readonly experiment: KeptExperiment; readonly workers: SweepWorkers } | undefined;

  constructor(container: HTMLElement, session: Session, opener: Opener) {
    this.session = session;
    this.opener = opener;
    this.form = new ExperimentForm(session, (request) => this.start(request));
    this.view = new ResultsView(session, ({ bytes, sweep }, { run, seed, set }) => {
      const end = this.shown?.results.find((result) => result.run === run)?.samples.at(-1);
      attempt(opener.watchRun({ bytes }, { seed, set, until: end?.hash ? end.measures.tick : sweep.ticks }));
    });
    this.results = make(
      'div',
      { id: 'experiment-results', hidden: true },
      make('div', { className: 'fields' }, this.choice, this.remove),
      make('div', { className: 'fields' }, this.progress, this.stop, this.resume),
      this.view.element,
    );
    this.choice.addEventListener('change', () => this.draw());
    container.append(
      make('div', { className: 'experiment-setup' }, this.noKnobs, this.form.element, this.problem),
      this.results,
    );
  }

  describe(description: Description): void {
    const isNew = description.opening !== this.open?.opening;
    this.open = description;
    this.noKnobs.hidden = description.knobs.length > 0;
    this.form.describe(description);
    this.view.describe(description);
    if (isNew && !this.opener.isWatchingRun) attempt(this.load());
    this.draw();
  }

  show(status: Status): void {
    this.view.show(status);
  }

  private get shown(): KeptExperiment | undefined {
    return this.experiments.find(({ number }) => String(number) === this.choice.value);
  }

  /** Results that came in while their project was set aside are handed to it first. */
  private async load(): Promise<void> {
    for (const { number, results } of this.experiments)
      attempt(this.session.experiment.record(this.project, number, results));
    const { project, experiments } = await this.session.experiment.list();
    if (project !== this.project) this.running?.workers.stop();
    const known = project === this.project ? this.experiments : [];
    this.project = project;
    this.experiments = experiments.map((one) => known.find(({ number }) => number === one.number) ?? one);
    if (known.length === 0) this.choice.replaceChildren();
    setText(this.problem, '');
    this.draw();
  }

  private async start(request: ExperimentRequest): Promise<void> {
    setText(this.problem, '');
    try {
      const { project, experiment } = await this.session.experiment.plan(document.baseURI, request);
      await this.load();
      const kept = this.experiments.find(({ number }) => number === experiment.number);
      if (!kept || project !== this.project) return;
      this.choice.value = String(kept.number);
      this.run(kept);
    } catch (error) {
      setText(this.problem, messageOf(error));
    }
  }

  private run(experiment: KeptExperiment): void {
    const { project } = this;
    this.running?.workers.stop();
    const workers = new SweepWorkers(experiment, (result) => {
      experiment.results.push(result);
      attempt(this.session.experiment.record(project, experiment.number, [result]));
      this.draw();
    });
    this.running = { experiment, workers };
    this.draw();
    attempt(
      workers.finished.finally(() => {
        if (this.running?.workers === workers) this.running = undefined;
        this.draw();
      }),
    );
  }

  private async removeShown(): Promise<void> {
    const { shown, running } = this;
    if (!shown) return;
    if (running?.experiment === shown) running.workers.stop();
    await this.session.experiment.remove(shown.number);
    await this.load();
    toast("The results are removed. The project as it was is in the gallery's bin.");
  }

  private draw(): void {
    setOptions(
      this.choice,
      this.experiments.toReversed().map((one) => [String(one.number), titleOf(one)] as const),
    );
    const { shown, running } = this;
    this.results.hidden = !shown;
    if (!shown) return;
    setText(this.progress, `${shown.results.length} of ${shown.runs.length} runs`);
    this.stop.hidden = running?.experiment !== shown;
    this.resume.hidden = !this.stop.hidden || shown.results.length === shown.runs.length;
    this.remove.disabled = this.open?.project !== this.project;
    this.view.draw(shown);
  }
}
