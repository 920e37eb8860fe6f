import { cluster, type HierarchyPointNode, hierarchy } from 'd3-hierarchy';
import { grouped } from '../../../../engine/base/limits.ts';
import { clamp } from '../../../../engine/math/exact.ts';
import type { Branch } from '../../../sandbox/lineage/family-trees.ts';
import type { Session } from '../../player/connection.ts';
import type { RunListener } from '../../player/run-listener.ts';
import { byId, canvasContext, download, onClick, setOptions, setText } from '../../shell/dom.ts';
import { attempt } from '../../shell/messages.ts';
import { Panel } from '../../shell/panel.ts';
import { Poll } from '../../shell/poll.ts';
import type { Description, Status } from '../../worker/protocol.ts';

const MARGIN = 9;
const AXIS_HEIGHT = 16;

/** One species' family tree, with time running to the right. A living tip can be chosen. */
export class FamilyTree implements RunListener {
  readonly panel = new Panel('tree');
  private readonly session: Session;
  private readonly canvas = byId<HTMLCanvasElement>('tree');
  private readonly species = byId<HTMLSelectElement>('tree-species');
  private readonly poll = new Poll(400, async () => this.draw(await this.session.query.tree(this.species.value)));
  /** From the top down. */
  private living: { uid: number; y: number }[] = [];
  private chosen: number | undefined;

  constructor(session: Session, inspector: Panel) {
    const { canvas } = this;
    const choose = (tip?: { uid: number }): void =>
      tip && attempt(session.command.choose(tip.uid).then(() => inspector.open(this.panel)));
    this.session = session;
    onClick('tree-newick', () => attempt(session.file.newick(this.species.value).then(download)));
    canvas.addEventListener('click', ({ offsetY }) =>
      choose(this.living.toSorted((a, b) => Math.abs(a.y - offsetY) - Math.abs(b.y - offsetY))[0]),
    );
    canvas.addEventListener('keydown', (event) => {
      if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
      event.preventDefault();
      const at = this.living.findIndex(({ uid }) => uid === this.chosen);
      choose(this.living[clamp(at + (event.key === 'ArrowUp' ? -1 : 1), 0, this.living.length - 1)]);
    });
  }

  describe({ species }: Description): void {
    setOptions(
      this.species,
      species.filter(({ mobile }) => mobile).map(({ name }) => name),
    );
  }

  show(status: Status): void {
    this.chosen = status.chosen;
    if (this.panel.showing) this.poll.refresh(status, this.species.value, this.canvas.clientWidth);
  }

  private draw(tree: Branch): void {
    const { canvas } = this;
    const context = canvasContext(canvas);
    const [width, height] = [canvas.clientWidth - 2 * MARGIN, canvas.clientHeight - MARGIN - AXIS_HEIGHT];
    const root = cluster<Branch>()
      .size([height, 1])
      .separation(() => 1)(hierarchy(tree));
    const last = Math.max(tree.tick + 1, ...root.leaves().map(({ data }) => data.tick));
    const xOf = ({ data }: HierarchyPointNode<Branch>): number =>
      MARGIN + (width * (data.tick - tree.tick)) / (last - tree.tick);
    const yOf = ({ x }: HierarchyPointNode<Branch>): number => MARGIN / 2 + x;
    const tips = root.leaves().filter(({ data }) => data.alive);
    const chosen = tips.find(({ data }) => data.uid === this.chosen);
    const [line, surviving] = [new Set(chosen?.ancestors()), new Set(tips.flatMap((tip) => tip.ancestors()))];
    for (const { source, target } of root.links().sort((a, b) => +line.has(a.target) - +line.has(b.target))) {
      context.strokeStyle = line.has(target) ? '#f5b041' : surviving.has(target) ? '#c3d0db' : '#4a5866';
      context.lineWidth = (line.has(target) ? 1.2 : 0.6) + 0.2 * Math.log2(target.data.tips);
      context.stroke(new Path2D(`M${xOf(source)} ${yOf(source)}V${yOf(target)}H${xOf(target)}`));
    }
    for (const tip of [...tips, ...(chosen ? [chosen] : [])]) {
      context.fillStyle = tip === chosen ? '#f5b041' : '#6fd3a4';
      context.beginPath();
      context.arc(MARGIN + width, yOf(tip), tip === chosen ? 5 : 2.2, 0, 2 * Math.PI);
      context.fill();
    }
    context.fillStyle = '#8fa0af';
    context.fillText(`tick ${grouped(tree.tick)}`, MARGIN, canvas.clientHeight - 3);
    context.textAlign = 'right';
    context.fillText(grouped(last), MARGIN + width, canvas.clientHeight - 3);
    this.living = tips.map((tip) => ({ uid: tip.data.uid as number, y: yOf(tip) }));
    const shown = tree.tips === 0 ? 0 : root.leaves().length;
    setText(
      byId('tree-text'),
      `Showing ${grouped(shown)} of ${grouped(tree.tips)} lines. Dots are the living; click one to inspect it.`,
    );
  }
}
