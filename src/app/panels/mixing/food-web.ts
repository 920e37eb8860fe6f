import { grouped } from '../../../../engine/base/limits.ts';
import type { FlowRates } from '../../../sandbox/charts/recent-flows.ts';
import { formatMeasure } from '../../../sandbox/queries/measures.ts';
import type { Session } from '../../player/connection.ts';
import type { RunListener } from '../../player/run-listener.ts';
import { byId, make, setText } from '../../shell/dom.ts';
import { Panel } from '../../shell/panel.ts';
import { Poll } from '../../shell/poll.ts';
import type { Description, Status } from '../../worker/protocol.ts';
import { speciesColour } from '../charts/figure/colours.ts';
import { layOut, type WebLink, type WebNode, WIDTH } from './web-layout.ts';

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
  /** Counts the answers whose window was not exact. While the run stands still, each is a reason to ask again. */
  private inexact = 0;
  private colours = new Map<string, string>();

  constructor(session: Session) {
    this.poll = new Poll(300, async () => this.draw(await session.chart.flows()));
  }

  describe({ legend }: Description): void {
    this.colours = new Map(legend.map((entry) => [entry.name, speciesColour(entry)]));
  }

  show(status: Status): void {
    if (this.panel.showing) this.poll.refresh(status, this.inexact);
  }

  private draw(flows: FlowRates): void {
    const { nodes, links, height } = layOut(flows);
    if (!flows.exact) this.inexact++;
    const colourOf = ({ kind, name }: WebNode): string =>
      kind === 'species' ? (this.colours.get(name) ?? OUTSIDE) : OUTSIDE;
    const caption = ({ from, to, amount }: WebLink): string => `${from} → ${to}: ${formatMeasure(amount)}`;

    const drawLink = (link: WebLink): SVGElement => {
      const between = link.start.kind === 'species' && link.end.kind === 'species';
      const attributes = {
        d: `M${link.points[0]} C${link.points.slice(1).join(' ')}`,
        stroke: between ? colourOf(link.start) : OUTSIDE,
        'stroke-width': link.width,
        opacity: between ? 0.75 : 0.3,
      };
      return svg('path', attributes, svg('title', {}, caption(link)));
    };
    const drawNode = (node: WebNode): SVGElement => {
      const { x, y } = node;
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
