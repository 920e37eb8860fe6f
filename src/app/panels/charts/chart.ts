import { grouped } from '../../../../engine/base/limits.ts';
import { clamp } from '../../../../engine/math/exact.ts';
import type { Session } from '../../player/connection.ts';
import type { RunListener } from '../../player/run-listener.ts';
import { button, download, make, setText } from '../../shell/dom.ts';
import { attempt } from '../../shell/messages.ts';
import { Poll } from '../../shell/poll.ts';
import type { Description, Status } from '../../worker/protocol.ts';
import type { Figure, Target } from './figure/figure.ts';
import { FigurePlot } from './figure/figure-plot.ts';
import { keyItems } from './figure/key.ts';
import { pictureOf } from './figure/picture.ts';
import type { ChartSource } from './sources/source.ts';
import './chart.css';

const STEPS: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

export interface ChartOptions {
  readonly session: Session;
  /** A creature has been chosen in the chart. */
  onChoose(): void;
  /** In place of the page's message, when a figure cannot be had. */
  onError?(error: unknown): void;
}

/** One chart with its controls, key and exports. It fills its container, and asks for nothing while that is hidden. */
export class Chart implements RunListener {
  readonly element: HTMLElement;
  /** Its row of buttons. */
  readonly actions: HTMLElement;
  private readonly options: ChartOptions;
  private readonly source: ChartSource;
  private readonly title = make('h3');
  private readonly holder = make('div', { className: 'chart-plot', role: 'img' });
  private readonly key = make('ul', { className: 'chart-key' });
  private readonly note = make('p', { className: 'note' });
  private readonly exports = [this.exportButton('CSV', () => this.csv()), this.exportButton('PNG', () => this.png())];
  private readonly plot = new FigurePlot(this.holder);
  private readonly resizes = new ResizeObserver(([{ contentRect }]) => this.resize(contentRect.width > 0));
  private readonly poll: Poll;
  private description: Description | undefined;
  private status: Status | undefined;
  private figure: Figure | undefined;
  private visible = false;
  /** Rises when the figure must be asked for again though the run has not changed. */
  private asks = 0;

  constructor(container: HTMLElement, source: ChartSource, options: ChartOptions) {
    const { controls = [], actions = [], name } = source;
    this.source = source;
    this.options = options;
    this.poll = new Poll(300, () => this.update(), options.onError);
    this.actions = make('div', { className: 'chart-actions' }, ...actions, ...this.exports);
    this.element = make(
      'section',
      { className: 'chart', ariaLabel: name },
      make('div', { className: 'chart-heading' }, this.title, this.actions),
      ...controls,
      this.holder,
      this.key,
      this.note,
    );
    this.element.addEventListener('change', () => this.asks++);
    this.holder.addEventListener('click', ({ clientX, clientY }) => this.choose(this.plot.nearest(clientX, clientY)));
    this.holder.addEventListener('keydown', (event) => this.step(event));
    container.append(this.element);
    this.resizes.observe(this.holder);
  }

  describe(description: Description): void {
    this.description = description;
    this.source.describe?.(description);
    this.asks++;
  }

  show(status: Status): void {
    this.status = status;
    // The colour of its text stands for the theme.
    if (this.visible) this.poll.refresh(status, this.asks, getComputedStyle(this.element).color);
  }

  remove(): void {
    this.resizes.disconnect();
    this.resize(false);
    this.plot.clear();
    this.element.remove();
  }

  private resize(visible: boolean): void {
    if (this.visible && !visible) this.source.hide?.();
    if (visible && !this.visible) this.asks++;
    this.visible = visible;
    if (visible && this.figure) this.plot.draw(this.figure);
  }

  private async update(): Promise<void> {
    const { description, status, holder } = this;
    if (!description || !status) return;
    const answer = await this.source.figure({ session: this.options.session, description, status });
    if (!this.visible) return this.source.hide?.();
    const [figure, reason] = typeof answer === 'string' ? [undefined, answer] : [answer, ''];
    const { title = this.source.name, note = reason, progress = 1, targets } = figure ?? {};
    this.figure = figure;
    if (progress < 1) this.asks++;
    setText(this.title, title);
    setText(this.note, progress < 1 ? `Going through the run's past: ${Math.floor(100 * progress)}%` : note);
    this.key.replaceChildren(...(figure ? keyItems(figure) : []));
    this.element.ariaBusy = String(progress < 1);
    for (const one of this.exports) one.disabled = !figure || progress < 1;
    holder.ariaLabel = targets ? `${title}. The arrow keys choose a creature.` : title;
    holder.title = targets ? 'Click a dot to inspect that creature' : '';
    if (targets) holder.tabIndex = 0;
    else holder.removeAttribute('tabindex');
    if (figure) this.plot.draw(figure);
    else this.plot.clear();
  }

  private choose(target: Target | undefined): void {
    if (target) attempt(this.options.session.command.choose(target.uid).then(() => this.options.onChoose()));
  }

  private step(event: KeyboardEvent): void {
    const targets = this.figure?.targets;
    if (!targets || !Object.hasOwn(STEPS, event.key)) return;
    event.preventDefault();
    const at = targets.findIndex(({ uid }) => uid === this.status?.chosen);
    this.choose(targets[clamp(at + STEPS[event.key], 0, targets.length - 1)]);
  }

  private exportButton(form: string, content: () => Promise<Blob | string>): HTMLButtonElement {
    const save = async (): Promise<void> => {
      const stem = this.figure?.title.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 60);
      const ending = `-${stem}.${form}`.toLowerCase();
      const name = this.source.fileName?.(ending) ?? this.options.session.file.nameFor(ending);
      download({ content: await content(), name: await name });
    };
    return button(form, () => attempt(save()), { className: 'small', ariaLabel: `Export ${form}`, disabled: true });
  }

  private async csv(): Promise<string> {
    if (this.source.csv) return this.source.csv(this.options.session);
    const [rows, { csvLine }] = await Promise.all([this.figure?.table(), import('../../../sandbox/csv.ts')]);
    return rows?.map(csvLine).join('') ?? '';
  }

  private png(): Promise<Blob> {
    const { seed, tick } = this.status as Status;
    const caption = this.source.caption?.() ?? `${this.description?.name}, seed ${seed}, tick ${grouped(tick)}`;
    return pictureOf(this.figure as Figure, caption);
  }
}
