import { formatMeasure } from '../../../sandbox/queries/measures.ts';
import type { TileValues } from '../../../sandbox/queries/tile-values.ts';
import type { Session } from '../../player/connection.ts';
import type { RunListener } from '../../player/run-listener.ts';
import type { Point } from '../../player/stage/gestures.ts';
import type { Viewpoint } from '../../player/stage/viewpoint.ts';
import { byId, setText } from '../../shell/dom.ts';
import { Poll } from '../../shell/poll.ts';
import type { Description, Status } from '../../worker/protocol.ts';

function describeTile({ column, row, values }: TileValues): string {
  const parts = values.map(({ name, value, unit }) =>
    [name, typeof value === 'number' ? formatMeasure(value) : value, ...(unit ? [unit] : [])].join(' '),
  );
  return parts.length === 0 ? '' : `Tile ${column}, ${row}: ${parts.join(' · ')}`;
}

/** The fields' values under the pointer, or in the middle of the view while the keyboard has that. */
export class TileReadout implements RunListener {
  private readonly viewpoint: Viewpoint;
  private readonly poll: Poll;
  private readonly world = byId('world');
  /** On the screen, so that it still holds after a zoom. */
  private pointer: Point | undefined;
  private hasFields = false;

  constructor(session: Session, viewpoint: Viewpoint) {
    this.viewpoint = viewpoint;
    this.poll = new Poll(80, async () => {
      const { point } = this;
      const tile = point && (await session.query.tileValuesAt(...point));
      setText(byId('tile-values'), tile ? describeTile(tile) : '');
    });
    this.world.addEventListener('pointermove', ({ offsetX, offsetY }) => {
      this.pointer = [offsetX, offsetY];
    });
    this.world.addEventListener('pointerleave', () => {
      this.pointer = undefined;
    });
  }

  describe({ fields }: Description): void {
    this.hasFields = fields.length > 0;
  }

  show(status: Status): void {
    this.poll.refresh(status, this.point);
  }

  private get point(): Point | undefined {
    const { pointer, viewpoint } = this;
    if (!this.hasFields) return undefined;
    if (pointer) return viewpoint.pointAt(...pointer);
    return this.world.matches(':focus-visible') ? [viewpoint.x, viewpoint.y] : undefined;
  }
}
