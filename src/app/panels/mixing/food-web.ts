import { grouped } from '../../../../engine/base/limits.ts';
import { formatMeasure } from '../../../sandbox/queries/measures.ts';
import type { Session } from '../../player/connection.ts';
import type { RunListener } from '../../player/run-listener.ts';
import { byId, make, setText } from '../../shell/dom.ts';
import { Panel } from '../../shell/panel.ts';
import { Poll } from '../../shell/poll.ts';
import type { Description, Status } from '../../worker/protocol.ts';
import { FlowRates, type Flows } from './flow-rates.ts';
import { layOut, type WebLink, type WebNode } from './web-layout.ts';

const [WIDTH, ROW, MARGIN, WIDEST] = [620, 44, 46, 16];
const OUTSIDE = '#66737f';

function svg(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** The ledger as a picture, and the same as text. */
export class FoodWeb implements RunListener {
  readonly panel = new Panel('web');
  private readonly poll: Poll;
  private readonly rates = new FlowRates();
  private colours = new Map<string, string>();

  constructor(session: Session) {
    this.poll = new Poll(300, async () => this.draw(await session.query.ledger()));
  }

  startRun(): void {
    this.rates.reset();
  }

  describe({ legend }: Description): void {
    this.colours = new Map(legend.map(({ name, colour }) => [name, colour]));
  }

  show(status: Status): void {
    if (this.panel.showing) this.poll.refresh(status);
  }

  private draw({ tick, ...totals }: Flows & { tick: number }): void {
    const flows = this.rates.update(tick, totals);
    const { nodes, links, columns } = layOut(flows);
    const tallest = Math.max(3, ...nodes.map(({ column }) => nodes.filter((node) => node.column === column).length));
    const height = ROW * tallest;
    const at = ({ column, place }: WebNode): [number, number] => [
      MARGIN + (column * (WIDTH - 2 * MARGIN)) / (columns - 1),
      place * height - 6,
    ];
    const colourOf = ({ kind, name }: WebNode): string =>
      kind === 'species' ? (this.colours.get(name) ?? OUTSIDE) : OUTSIDE;
    const largest = Math.max(...links.map(({ amount }) => amount));
    const caption = ({ from, to, amount }: WebLink): string => `${from} → ${to}: ${formatMeasure(amount)}`;

    const drawLink = (link: WebLink): SVGElement => {
      const [[x0, y0], [x1, y1]] = [at(link.start), at(link.end)];
      // A link that stays in its column, or goes back, bows out so that it does not run through the nodes.
      const bend = x1 > x0 ? (x1 - x0) / 2 : 70;
      const between = link.start.kind === 'species' && link.end.kind === 'species';
      const attributes = {
        d: `M${x0},${y0} C${x0 + bend},${y0} ${x1 + (x1 > x0 ? -bend : bend)},${y1} ${x1},${y1}`,
        stroke: between ? colourOf(link.start) : OUTSIDE,
        'stroke-width': Math.max(1, WIDEST * Math.sqrt(link.amount / largest)),
        opacity: between ? 0.75 : 0.3,
      };
      return svg('path', attributes, svg('title', {}, caption(link)));
    };
    const drawNode = (node: WebNode): SVGElement => {
      const [x, y] = at(node);
      const mark =
        node.kind === 'species'
          ? svg('circle', { cx: x, cy: y, r: 8 })
          : svg('rect', { x: x - 3, y: y - 9, width: 6, height: 18 });
      return svg('g', { fill: colourOf(node) }, mark, svg('text', { x, y: y + 21, class: node.kind }, node.name));
    };
    byId('web').replaceChildren(
      svg('svg', { viewBox: `0 0 ${WIDTH} ${height}` }, ...links.map(drawLink), ...nodes.map(drawNode)),
    );
    byId('web-text').replaceChildren(
      ...links.toSorted((a, b) => b.amount - a.amount).map((link) => make('li', {}, caption(link))),
    );
    setText(byId('web-window'), grouped(flows.ticks));
  }
}
