import { grouped } from '../../../engine/base/limits.ts';
import type { Frame } from '../../sandbox/render/frame.ts';
import { SpeciesSwatches } from '../panels/view/species-swatches.ts';
import type { RunListener } from '../player/run-listener.ts';
import { make, setText } from '../shell/dom.ts';
import type { Description, Status } from '../worker/protocol.ts';

/** Each species' look, name and count. */
export class Legend implements RunListener {
  private readonly list: HTMLElement;
  private readonly swatches = new SpeciesSwatches();
  private counts = new Map<string, HTMLElement>();

  constructor(list: HTMLElement) {
    this.list = list;
  }

  describe({ legend }: Description): void {
    this.counts = new Map(legend.map(({ name }) => [name, make('b')]));
    this.list.replaceChildren(
      ...legend.map((entry) =>
        make('li', {}, this.swatches.make(entry), entry.name, this.counts.get(entry.name) ?? ''),
      ),
    );
  }

  drawn(frame: Frame): void {
    this.swatches.match(frame);
  }

  show({ counts }: Status): void {
    for (const [name, element] of this.counts) setText(element, grouped(counts[name] ?? 0));
  }
}
