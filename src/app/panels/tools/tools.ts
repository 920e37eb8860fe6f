import { clamp } from '../../../../engine/math/exact.ts';
import type { Session } from '../../player/connection.ts';
import type { RunListener } from '../../player/run-listener.ts';
import type { Point, PointerTool } from '../../player/stage/gestures.ts';
import { PICK_PIXELS, type Viewpoint } from '../../player/stage/viewpoint.ts';
import { byId, isTyping } from '../../shell/dom.ts';
import { gesture } from '../../shell/gesture-count.ts';
import { attempt } from '../../shell/messages.ts';
import type { Description } from '../../worker/protocol.ts';
import { BRUSHES, type Tile } from './brushes.ts';
import { ToolOptions } from './tool-options.ts';

/** The tools that mark out an area, by name. Each is told where a stroke began, where it is now, and which it is. */
type AreaTools = Readonly<Record<string, { mark(first: Tile, last: Tile, stroke: number): void }>>;

/** Beside the digits, which go by a tool's place. */
const TOOL_KEYS: Readonly<Record<string, number>> = { Escape: 1, r: 10, R: 10 };

/** What pressing and dragging on the world does. */
export class Tools implements RunListener, PointerTool {
  readonly options = new ToolOptions();
  private readonly session: Session;
  private readonly viewpoint: Viewpoint;
  private readonly areaTools: AreaTools;
  private readonly onChoose: () => void;
  private description: Description | undefined;
  private stroke: { gesture: number; first: Tile; last: Tile; moved: boolean } | undefined;

  /** `onChoose` is called when a creature has been picked for the inspector. */
  constructor(session: Session, viewpoint: Viewpoint, areaTools: AreaTools, onChoose: () => void) {
    this.session = session;
    this.viewpoint = viewpoint;
    this.areaTools = areaTools;
    this.onChoose = onChoose;
    document.addEventListener('keydown', (event) => {
      if (isTyping(event) || event.ctrlKey || event.metaKey || event.altKey) return;
      const tool = /^[1-9]$/.test(event.key) ? Number(event.key) : (TOOL_KEYS[event.key] ?? 0);
      document.querySelector<HTMLElement>(`#tools label:nth-of-type(${tool}):not([hidden]) input`)?.click();
    });
  }

  describe(description: Description): void {
    this.description = description;
    this.options.describe(description);
  }

  get drags(): boolean {
    return this.options.tool !== 'inspect' && this.options.tool !== 'place';
  }

  tap(point: Point): void {
    const { tool, paint, creature } = this.options;
    const { command } = this.session;
    if (tool === 'inspect')
      attempt(command.chooseAt(...this.viewpoint.aim(point), this.tolerance).then((found) => found && this.onChoose()));
    else if (!this.isInside(point) || !paint) return;
    else if (creature) attempt(command.release(document.baseURI, { bytes: creature.bytes }, point));
    else attempt(command.apply(gesture(), { place: { species: paint, at: point } }));
  }

  press(point: Point): void {
    const tile = this.tileAt(point);
    this.stroke = { gesture: gesture(), first: tile, last: tile, moved: false };
    if (this.options.tool === 'move') {
      if (!this.carrying) attempt(this.session.command.liftAt(...this.viewpoint.aim(point), this.tolerance));
    } else if (this.options.tool !== 'remove' && this.isInside(point)) this.paintTo(tile);
  }

  drag(point: Point): void {
    const { stroke } = this;
    const tile = this.tileAt(point);
    if (!stroke || tile.join() === stroke.last.join()) return;
    if (this.options.tool === 'move') this.carryTo(point).catch(() => undefined);
    else this.paintTo(tile);
    stroke.last = tile;
    stroke.moved = true;
  }

  release(point: Point, byKey: boolean): void {
    const { stroke } = this;
    const { tool } = this.options;
    if (!stroke) return;
    if (tool === 'remove' && !stroke.moved)
      attempt(this.session.command.removeAt(stroke.gesture, ...this.viewpoint.aim(point), this.tolerance));
    // A key lifts a creature with one press, and puts it down with the next.
    const lifts = byKey && !stroke.moved && !this.carrying;
    if (tool === 'move' && !lifts && (byKey || stroke.moved)) attempt(this.carryTo(point));
    byId('world').toggleAttribute('data-carrying', tool === 'move' && lifts);
    this.stroke = undefined;
  }

  /** A key has lifted something, and not yet put it down. */
  private get carrying(): boolean {
    return byId('world').hasAttribute('data-carrying');
  }

  private get tolerance(): number {
    return PICK_PIXELS / this.viewpoint.scale;
  }

  private carryTo([x, y]: Point): Promise<void> {
    const [{ width, height }, pressed] = [this.viewpoint.world, this.stroke?.gesture ?? gesture()];
    return this.session.command.carryTo(pressed, [clamp(x, 0, width - 1e-6), clamp(y, 0, height - 1e-6)]);
  }

  private paintTo(to: Tile): void {
    const { stroke, description } = this;
    const { tool, paint, margin, erases, value } = this.options;
    if (!stroke || !description) return;
    if (tool in this.areaTools) this.areaTools[tool].mark(stroke.first, to, stroke.gesture);
    else if (paint || tool === 'wall' || tool === 'remove') {
      const command = BRUSHES[tool]({
        from: stroke.last,
        to,
        margin,
        erases,
        paint,
        value,
        species: description.species,
      });
      attempt(this.session.command.apply(stroke.gesture, command));
    }
  }

  private isInside([x, y]: Point): boolean {
    return x >= 0 && y >= 0 && x < this.viewpoint.world.width && y < this.viewpoint.world.height;
  }

  private tileAt([x, y]: Point): Tile {
    const { columns = 1, rows = 1, tileSize = 1 } = this.description?.world ?? {};
    return [clamp(Math.floor(x / tileSize), 0, columns - 1), clamp(Math.floor(y / tileSize), 0, rows - 1)];
  }
}
