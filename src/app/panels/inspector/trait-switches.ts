import type { Session } from '../../player/connection.ts';
import { byId, make } from '../../shell/dom.ts';
import { attempt } from '../../shell/messages.ts';
import type { CreatureDetails } from '../../worker/protocol.ts';

/** A checkbox for each of the chosen creature's traits, which switches it off or on for that creature alone. */
export class TraitSwitches {
  private readonly session: Session;
  private readonly group = byId<HTMLFieldSetElement>('creature-traits');
  private boxes = new Map<string, HTMLInputElement>();
  private uid = 0;

  constructor(session: Session) {
    this.session = session;
  }

  show({ agent, traits, present }: CreatureDetails): void {
    this.uid = agent.uid;
    // The boxes are kept while the traits are the same, so that a click or the focus is not lost to a redraw.
    if (traits.map(({ name }) => name).join() !== [...this.boxes.keys()].join()) this.build(traits);
    for (const { name, on } of traits) (this.boxes.get(name) as HTMLInputElement).checked = on;
    this.group.disabled = !present;
    this.group.hidden = traits.length === 0;
  }

  private build(traits: CreatureDetails['traits']): void {
    this.boxes = new Map();
    const labels = traits.map(({ name, about }) => {
      const box = make('input', { type: 'checkbox' });
      box.addEventListener('change', () => attempt(this.session.command.switchTrait(this.uid, name, box.checked)));
      this.boxes.set(name, box);
      return make('label', { title: about }, box, name);
    });
    this.group.replaceChildren(make('legend', {}, 'Traits that act for this one'), ...labels);
  }
}
