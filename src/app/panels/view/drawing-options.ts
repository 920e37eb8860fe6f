import { formatColour } from '../../../../engine/base/colour.ts';
import type { Frame, FrameRequest } from '../../../sandbox/render/frame.ts';
import { onLight } from '../../../sandbox/render/light.ts';
import { RAMP } from '../../../sandbox/render/palette.ts';
import { isLight } from '../../player/colour-scheme.ts';
import type { Session } from '../../player/connection.ts';
import type { RunListener } from '../../player/run-listener.ts';
import { byId, make, setOptions } from '../../shell/dom.ts';
import { attempt } from '../../shell/messages.ts';
import type { Description } from '../../worker/protocol.ts';

const OWN_COLOURS = ['', 'species', 'lineage'];

/** The switches for fields, scents and overlays, and what creatures are coloured by. They change only what is drawn. */
export class DrawingOptions implements RunListener {
  private readonly session: Session;
  private readonly colourBy = byId<HTMLSelectElement>('colour-by');
  private hidden = new Set<string>();
  /** Those that the user has switched on, which matters for fields that have no colour. */
  private readonly shown = new Set<string>();
  private colouring = '';
  private opening = '';
  private described = '';

  constructor(session: Session) {
    this.session = session;
    this.colourBy.addEventListener('change', () => {
      this.colouring = this.colourBy.value;
    });
    // Genes that are kept in memory show only once their bearers have been born.
    this.colourBy.addEventListener('pointerenter', () => attempt(this.listColourings()));
  }

  get request(): Pick<FrameRequest, 'hidden' | 'shown' | 'colourBy' | 'light'> {
    const [colourBy, light] = [this.colouring || undefined, isLight(document.body)];
    return { hidden: [...this.hidden], shown: [...this.shown], colourBy, light };
  }

  startRun({ opening, view }: Description): void {
    if (opening === this.opening) return;
    this.opening = opening;
    this.hidden = new Set(view.hide);
    this.shown.clear();
    this.described = '';
    this.colouring = view.colourBy ?? '';
  }

  describe({ toggles, species }: Description): void {
    if (JSON.stringify([toggles, species]) === this.described) return;
    this.described = JSON.stringify([toggles, species]);
    attempt(this.listColourings());
    byId('toggles').replaceChildren(
      ...toggles.map(({ name, about, colour, optional }) => {
        const box = make('input', {
          type: 'checkbox',
          checked: !this.hidden.has(name) && (!optional || this.shown.has(name)),
        });
        box.style.accentColor = colour ?? '';
        box.addEventListener('change', () => {
          (box.checked ? this.hidden : this.shown).delete(name);
          (box.checked ? this.shown : this.hidden).add(name);
        });
        return make('label', { title: about }, box, name);
      }),
    );
  }

  drawn({ keys, light }: Frame): void {
    const ramp = RAMP.map((colour) => formatColour(light ? onLight(colour) : colour));
    byId('ramp-colours').style.background = `linear-gradient(90deg, ${ramp.join()})`;
    const isChoice = keys.some(({ name, labels }) => labels && name === this.colouring);
    byId('ramp').hidden = OWN_COLOURS.includes(this.colouring) || isChoice;
  }

  private async listColourings(): Promise<void> {
    const names = new Set(['species', 'lineage', ...(await this.session.query.colourings()), this.colouring]);
    setOptions(this.colourBy, [['', 'their looks'], ...[...names].filter(Boolean)]);
    this.colourBy.value = this.colouring;
  }
}
