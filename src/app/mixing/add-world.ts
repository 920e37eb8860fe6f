import type { Remote } from 'comlink';
import { clamp } from '../../../engine/math.ts';
import { fetchCatalogue } from '../../host/browser/scenarios.ts';
import { byId, make } from '../dom.ts';
import { attempt } from '../panels/messages.ts';
import type { Viewpoint } from '../stage/viewpoint.ts';
import type { Description, Session } from '../worker/session.ts';
import { isOpen, openCard } from './cards.ts';

const CORNERS = ['x', 'y', 'width', 'height'].map((part) => `add-${part}`);

/** "Add a world here": a scenario, a border, and a region that is dragged out on the world or typed in tiles. */
export class AddWorld {
  private readonly chooser = byId<HTMLSelectElement>('add-scenario');
  private readonly fields = CORNERS.map((id) => byId<HTMLInputElement>(id));
  private readonly sheet = byId('add-sheet');
  private readonly viewpoint: Viewpoint | undefined;
  private world: Description['world'] = { columns: 1, rows: 1, tileSize: 1 };
  private prefixes: string[] = [];
  private anchor: [column: number, row: number] | undefined;

  constructor(session: Remote<Session>, viewpoint: Viewpoint | undefined) {
    this.viewpoint = viewpoint;
    attempt(
      fetchCatalogue(document.baseURI).then((list) =>
        this.chooser.append(...list.map(({ id, name }) => make('option', { value: id }, name))),
      ),
    );
    byId('add-card').addEventListener('submit', (event) => {
      event.preventDefault();
      const entry = {
        as: this.freeName(),
        in: { tiles: this.fields.map((field) => field.valueAsNumber) },
        border: byId<HTMLSelectElement>('add-border').value,
      };
      attempt(session.addWorld(document.baseURI, this.chooser.value, entry).then(() => openCard('diets')));
    });
    this.sheet.addEventListener('pointerdown', (event) => {
      this.sheet.setPointerCapture(event.pointerId);
      this.anchor = this.tileUnder(event);
    });
    this.sheet.addEventListener('pointermove', (event) => this.dragTo(event));
    this.sheet.addEventListener('lostpointercapture', () => {
      this.anchor = undefined;
    });
  }

  describe({ world, legend }: Description): void {
    this.prefixes = legend.map(({ name }) => name.split('/')[0]);
    if (JSON.stringify(world) === JSON.stringify(this.world)) return;
    this.world = world;
    this.fill([0, 0, Math.ceil(world.columns / 3), Math.ceil(world.rows / 2)]);
  }

  /** Keeps the outline on the region as the view moves. */
  draw(): void {
    const { viewpoint, sheet } = this;
    sheet.hidden = !viewpoint || !isOpen('add');
    if (!viewpoint || sheet.hidden) return;
    const [x, y, width, height] = this.fields.map((field) => field.valueAsNumber * this.world.tileSize);
    const { box, scale } = viewpoint;
    const [left, top, wide, tall] = [x - box.x, y - box.y, width, height].map((length) => `${length * scale}px`);
    Object.assign(byId('add-outline').style, { left, top, width: wide, height: tall });
  }

  private freeName(): string {
    const stem = this.chooser.value;
    let name = stem;
    for (let count = 2; this.prefixes.includes(name); count++) name = `${stem}${count}`;
    return name;
  }

  private fill(values: readonly number[]): void {
    this.fields.forEach((field, i) => {
      field.valueAsNumber = values[i];
    });
  }

  private tileUnder({ offsetX, offsetY }: PointerEvent): [column: number, row: number] {
    const { box, scale } = this.viewpoint as Viewpoint;
    const { columns, rows, tileSize } = this.world;
    const tile = (at: number, count: number): number => clamp(Math.floor(at / tileSize), 0, count - 1);
    return [tile(box.x + offsetX / scale, columns), tile(box.y + offsetY / scale, rows)];
  }

  private dragTo(event: PointerEvent): void {
    if (!this.anchor) return;
    const [[x0, y0], [x1, y1]] = [this.anchor, this.tileUnder(event)];
    this.fill([Math.min(x0, x1), Math.min(y0, y1), Math.abs(x1 - x0) + 1, Math.abs(y1 - y0) + 1]);
  }
}
