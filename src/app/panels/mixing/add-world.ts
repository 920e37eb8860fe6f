import { fetchCatalogue } from '../../../host/browser/fetching.ts';
import { asName, freeName } from '../../../scenario/names.ts';
import type { Session } from '../../player/connection.ts';
import type { RunListener } from '../../player/run-listener.ts';
import type { Viewpoint } from '../../player/stage/viewpoint.ts';
import { type KeptItem, listKept } from '../../project/store/kept.ts';
import { tryStore } from '../../project/try-store.ts';
import { byId, onSubmit, setOptions } from '../../shell/dom.ts';
import { attempt } from '../../shell/messages.ts';
import type { Border, Description } from '../../worker/protocol.ts';
import type { Tile } from '../tools/brushes.ts';

/** "Add a world here": a scenario, a border, and a region that is dragged out on the world or typed in tiles. */
export class AddWorld implements RunListener {
  private readonly chooser = byId<HTMLSelectElement>('add-scenario');
  private readonly fields = ['x', 'y', 'width', 'height'].map((part) => byId<HTMLInputElement>(`add-${part}`));
  private readonly viewpoint: Viewpoint;
  private world: Description['world'] = { columns: 1, rows: 1, tileSize: 1 };
  private prefixes: string[] = [];
  private kept = new Map<string, KeptItem>();

  constructor(session: Session, viewpoint: Viewpoint, onAdded: () => void) {
    this.viewpoint = viewpoint;
    byId('tool-world').addEventListener('change', () => attempt(this.listScenarios()));
    const [kind, closedTo] = [byId<HTMLSelectElement>('add-border'), byId<HTMLInputElement>('add-closed-to')];
    kind.addEventListener('change', () => {
      closedTo.hidden = closedTo.disabled = kind.value !== 'listed';
    });
    onSubmit('add-world', () => {
      const kept = this.kept.get(this.chooser.value);
      const entry = {
        as: freeName(asName(kept?.name ?? this.chooser.value, 'guest'), this.prefixes),
        in: { tiles: this.fields.map((field) => field.valueAsNumber) },
      };
      const source = kept ? { bytes: kept.bytes } : { builtIn: this.chooser.value };
      const border = kind.value === 'listed' ? closedTo.value.split(/[\s,]+/).filter(Boolean) : (kind.value as Border);
      attempt(session.command.addWorld(document.baseURI, source, entry, border).then(onAdded));
    });
  }

  describe({ world, legend }: Description): void {
    this.prefixes = legend.map(({ name }) => name.split('/')[0]);
    if (JSON.stringify(world) === JSON.stringify(this.world)) return;
    this.world = world;
    this.mark([0, 0], [Math.ceil(world.columns / 3) - 1, Math.ceil(world.rows / 2) - 1]);
  }

  /** Takes the region with these two corners. */
  mark([x0, y0]: Tile, [x1, y1]: Tile): void {
    const values = [Math.min(x0, x1), Math.min(y0, y1), Math.abs(x1 - x0) + 1, Math.abs(y1 - y0) + 1];
    this.fields.forEach((field, i) => {
      field.valueAsNumber = values[i];
    });
  }

  /** Keeps the outline on the region as the view moves. */
  show(): void {
    const outline = byId('add-outline');
    outline.hidden = byId('add-world').hidden;
    if (outline.hidden) return;
    const [x, y, width, height] = this.fields.map((field) => field.valueAsNumber * this.world.tileSize);
    const { box, scale } = this.viewpoint;
    const [left, top, wide, tall] = [x - box.x, y - box.y, width, height].map((length) => `${length * scale}px`);
    Object.assign(outline.style, { left, top, width: wide, height: tall });
  }

  private async listScenarios(): Promise<void> {
    const [catalogue, scenarios = [], creatures = []] = await Promise.all([
      fetchCatalogue(document.baseURI),
      tryStore(listKept('scenarios')),
      tryStore(listKept('creatures')),
    ]);
    this.kept = new Map([
      ...scenarios.map((kept) => [`My scenarios: ${kept.name}`, kept] as const),
      ...creatures.map((kept) => [`My creatures: ${kept.name}`, kept] as const),
    ]);
    setOptions(this.chooser, [...this.kept.keys(), ...catalogue.map(({ id, name }) => [id, name] as const)]);
  }
}
