import { grouped } from '../../../../engine/base/limits.ts';
import { formatMeasure } from '../../../sandbox/queries/measures.ts';
import type { Frame } from '../../../sandbox/render/frame.ts';
import type { LegendEntry } from '../../../sandbox/render/looks.ts';
import { isLight } from '../../player/colour-scheme.ts';
import type { Session } from '../../player/connection.ts';
import type { RunListener } from '../../player/run-listener.ts';
import { byId, make, setText, tableRows } from '../../shell/dom.ts';
import { Panel } from '../../shell/panel.ts';
import { Poll } from '../../shell/poll.ts';
import type { Description, Status } from '../../worker/protocol.ts';
import { SpeciesSwatches } from '../view/species-swatches.ts';
import { speciesColour } from './figure/colours.ts';
import { Plot } from './plot.ts';
import { seriesOf } from './series.ts';

function countText({ counts, other }: Status, species: string): string {
  const text = (of: Status['counts']): string => grouped(of[species] ?? 0);
  if (!other) return text(counts);
  const [a, b] = other.side === 'A' ? [other.counts, counts] : [counts, other.counts];
  return `A ${text(a)} · B ${text(b)}`;
}

/** The plot of populations, with a legend that gives the counts as text and switches each line. */
export class Populations implements RunListener {
  private readonly panel = new Panel('population');
  private readonly session: Session;
  private readonly plot = new Plot(byId('plot'));
  private readonly logScale = byId<HTMLInputElement>('log-scale');
  private readonly measures = byId<HTMLDetailsElement>('measures');
  private readonly poll = new Poll(250, () => this.draw());
  private readonly counts = new Map<string, HTMLElement>();
  private readonly unplotted = new Set<string>();
  private readonly swatches = new SpeciesSwatches();
  private legend: readonly LegendEntry[] = [];
  private chosenFor = '';

  constructor(session: Session) {
    this.session = session;
  }

  startRun({ view, legend, opening }: Description): void {
    if (legend.length === 0) this.measures.open = true;
    // The user's choices last through a restart or a change of side.
    if (this.chosenFor === `${opening} ${view.logScale}`) return;
    this.chosenFor = `${opening} ${view.logScale}`;
    this.logScale.checked = view.logScale;
    this.unplotted.clear();
    this.legend = [];
  }

  describe({ legend }: Description): void {
    if (legend.length > 0 && JSON.stringify(legend) === JSON.stringify(this.legend)) return;
    this.legend = legend;
    this.counts.clear();
    // With no species there is nothing to plot, and the scenario's own measures are all that there is to read.
    for (const part of [byId('plot'), this.logScale.parentElement as HTMLElement]) part.hidden = legend.length === 0;
    byId('legend').replaceChildren(...legend.map((entry) => this.legendButton(entry)));
  }

  drawn(frame: Frame): void {
    this.swatches.match(frame);
  }

  show(status: Status): void {
    if (!this.panel.showing) return;
    for (const [name, element] of this.counts) setText(element, countText(status, name));
    this.poll.refresh(status, [...this.unplotted], this.logScale.checked, this.measures.open, isLight(document.body));
  }

  private async draw(): Promise<void> {
    const lines = (await this.session.query.lines('count')).filter(({ species }) => !this.unplotted.has(species));
    const styles = this.legend.map((entry) => ({ name: entry.name, colour: speciesColour(entry) }));
    this.plot.drawLines(
      seriesOf(lines, ({ species }) => species, styles),
      this.logScale.checked,
      lines[0]?.now,
    );
    if (!this.measures.open) return;
    const { tick: _tick, ...measures } = await this.session.query.measures();
    byId('measure-rows').replaceChildren(
      ...tableRows(Object.entries(measures).map(([name, value]) => [name, formatMeasure(value)])),
    );
  }

  private legendButton(entry: LegendEntry): HTMLElement {
    const { name } = entry;
    const count = make('b');
    const ariaPressed = String(!this.unplotted.has(name));
    const button = make(
      'button',
      { type: 'button', title: 'Show or hide its line', ariaPressed },
      this.swatches.make(entry),
      name,
      count,
    );
    button.addEventListener('click', () => {
      const show = this.unplotted.delete(name) || !this.unplotted.add(name);
      button.ariaPressed = String(show);
    });
    this.counts.set(name, count);
    return button;
  }
}
