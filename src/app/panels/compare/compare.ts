import { grouped } from '../../../../engine/base/limits.ts';
import { formatMeasure } from '../../../sandbox/queries/measures.ts';
import type { Session } from '../../player/connection.ts';
import type { RunListener } from '../../player/run-listener.ts';
import { button, make, setText, tableRows } from '../../shell/dom.ts';
import { attempt, toast } from '../../shell/messages.ts';
import { Poll } from '../../shell/poll.ts';
import type { Description, Differences, Side, Status } from '../../worker/protocol.ts';
import { Chart } from '../charts/chart.ts';
import { SIDES, sideBadge } from './sides.ts';
import { SidesSource } from './sides-source.ts';
import './compare.css';

const INTRODUCTION =
  'Fork the run to get two copies of the world as it is now. Change one with any control or tool, and watch both go on in step.';
const MOST_CHANGES = 20;

/** A table with a column for each side. It is hidden while it has no rows. */
class SidesTable {
  readonly element: HTMLElement;
  private readonly body = make('tbody');
  private shown = '';

  constructor(id: string, subject: string, ...more: string[]) {
    const titles = [subject, ...SIDES.map(sideBadge), ...more].map((title) => make('th', { scope: 'col' }, title));
    this.element = make('table', { id, hidden: true }, make('thead', {}, make('tr', {}, ...titles)), this.body);
  }

  fill(rows: readonly (readonly string[])[]): void {
    if (JSON.stringify(rows) === this.shown) return;
    this.shown = JSON.stringify(rows);
    this.element.hidden = rows.length === 0;
    this.body.replaceChildren(...tableRows(rows));
  }
}

function measureRows([a, b]: Differences['measures']): string[][] {
  const { tick: _tick, ...both } = { ...a, ...b };
  return Object.keys(both).map((name) => {
    const [first = null, second = null] = [a[name], b[name]];
    const gap = typeof first === 'number' && typeof second === 'number' ? second - first : null;
    return [name, formatMeasure(first), formatMeasure(second), `${gap && gap > 0 ? '+' : ''}${formatMeasure(gap)}`];
  });
}

/** Forks the run, says how its sides differ, and ends the comparison. */
export class Compare implements RunListener {
  private readonly session: Session;
  private readonly fork = button('Fork at this tick', () => attempt(this.begin()), { className: 'primary' });
  private readonly before = make('div', { className: 'compare-part' }, make('p', {}, INTRODUCTION), this.fork);
  private readonly during = make('div', { className: 'compare-part', hidden: true });
  private readonly state = make('p', { id: 'compare-state', tabIndex: -1 });
  private readonly changes = new SidesTable('compare-changes', 'What differs');
  private readonly measures = new SidesTable('compare-measures', 'Measure', 'B − A');
  private readonly chart: Chart;
  private readonly poll = new Poll(300, () => this.fill());
  /** Where the focus goes once the button that has it is out of sight. */
  private nextFocus: HTMLElement | undefined;

  constructor(container: HTMLElement, session: Session) {
    const plot = make('div');
    const keep = (side: Side): HTMLElement =>
      button(`Keep side ${side}`, () => attempt(this.end(side)), { title: 'End the comparison, and go on with it' });
    this.session = session;
    this.chart = new Chart(plot, new SidesSource(), { session, onChoose: () => undefined });
    this.during.append(
      this.state,
      make('div', { className: 'group' }, ...SIDES.map(keep)),
      this.changes.element,
      plot,
      make('p', { className: 'note' }, 'In the other charts of measures, side A is the broad, pale line.'),
      this.measures.element,
    );
    container.append(this.before, this.during);
  }

  describe(description: Description): void {
    this.chart.describe(description);
  }

  show(status: Status): void {
    const { other, hash } = status;
    this.before.hidden = other !== undefined;
    this.during.hidden = !other;
    if (this.nextFocus?.offsetParent) {
      this.nextFocus.focus();
      this.nextFocus = undefined;
    }
    if (!other || !this.during.offsetParent) return;
    const sameness =
      hash && other.hash ? (hash === other.hash ? ' The sides are the same.' : ' The sides differ.') : '';
    setText(this.state, `Forked at tick ${grouped(other.forkedAt)}.${sameness}`);
    this.chart.show(status);
    this.poll.refresh(status);
  }

  private async begin(): Promise<void> {
    await this.session.compare.fork();
    this.nextFocus = this.state;
  }

  private async end(side: Side): Promise<void> {
    await this.session.compare.keep(side);
    this.nextFocus = this.fork;
    toast(`Side ${side} goes on. The project with both sides is in the gallery's bin.`);
  }

  private async fill(): Promise<void> {
    const differences = await this.session.compare.differences();
    if (!differences) return;
    const { changes, measures } = differences;
    const left = changes.length - MOST_CHANGES;
    this.changes.fill(left > 1 ? [...changes.slice(0, MOST_CHANGES), [`and ${grouped(left)} more`, '', '']] : changes);
    this.measures.fill(measureRows(measures));
  }
}
