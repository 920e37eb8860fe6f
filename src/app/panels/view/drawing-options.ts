import { formatColour } from '../../../../engine/base/colour.ts';
import type { FrameRequest } from '../../../sandbox/render/frame.ts';
import { RAMP } from '../../../sandbox/render/palette.ts';
import type { Session } from '../../player/connection.ts';
import type { RunListener } from '../../player/run-listener.ts';
import { byId, make, setOptions } from '../../shell/dom.ts';
import { attempt } from '../../shell/messages.ts';
import type { Description } from '../../worker/protocol.ts';

const OWN_COLOURS = ['', 'species', 'lineage'];

/** The switches for scents and overlays, and what creatures are coloured by. They change only what is drawn. */
export class DrawingOptions implements RunListener {
  private readonly session: Session;
  private readonly colourBy = byId<HTMLSelectElement>('colour-by');
  private hidden = new Set<string>();
  private colouring = '';
  private opening = '';
  private described = '';

  constructor(session: Session) {
    this.session = session;
    byId('ramp-colours').style.background = `linear-gradient(90deg, ${RAMP.map(formatColour).join()})`;
    this.colourBy.addEventListener('change', () => this.colour(this.colourBy.value));
    // Genes that are kept in memory show only once their bearers have been born.
    this.colourBy.addEventListener('pointerenter', () => attempt(this.listColourings()));
  }

  get request(): Pick<FrameRequest, 'hidden' | 'colourBy'> {
    return { hidden: [...this.hidden], colourBy: this.colouring || undefined };
  }

  startRun({ opening, view }: Description): void {
    if (opening === this.opening) return;
    this.opening = opening;
    this.hidden = new Set(view.hide);
    this.described = '';
    this.colour(view.colourBy ?? '');
  }

  describe({ toggles, species }: Description): void {
    if (JSON.stringify([toggles, species]) === this.described) return;
    this.described = JSON.stringify([toggles, species]);
    attempt(this.listColourings());
    byId('toggles').replaceChildren(
      ...toggles.map(({ name, about, colour }) => {
        const box = make('input', { type: 'checkbox', checked: !this.hidden.has(name) });
        box.style.accentColor = colour ?? '';
        box.addEventListener('change', () => (box.checked ? this.hidden.delete(name) : this.hidden.add(name)));
        return make('label', { title: about }, box, name);
      }),
    );
  }

  private colour(by: string): void {
    this.colouring = by;
    byId('ramp').hidden = OWN_COLOURS.includes(by);
  }

  private async listColourings(): Promise<void> {
    const names = new Set(['species', 'lineage', ...(await this.session.query.colourings()), this.colouring]);
    setOptions(this.colourBy, [['', 'their looks'], ...[...names].filter(Boolean)]);
    this.colourBy.value = this.colouring;
  }
}
