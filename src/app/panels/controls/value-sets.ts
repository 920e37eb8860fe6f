import type { Session } from '../../player/connection.ts';
import { button, byId, make, onSubmit } from '../../shell/dom.ts';
import { attempt, banner, toast } from '../../shell/messages.ts';
import type { Description, ValueSet } from '../../worker/protocol.ts';

/** The project's named sets of values: a button to switch to each, and a field to keep another. */
export class ValueSets {
  private readonly session: Session;
  private opening = '';
  private shown = '';

  constructor(session: Session) {
    this.session = session;
    const field = byId<HTMLInputElement>('set-name');
    onSubmit('set-form', () => {
      const name = field.value.trim();
      field.value = '';
      attempt(session.sets.keep(name).then((old) => this.offerBack(name, old, 'replaced')));
    });
  }

  show({ sets, opening }: Description, hidden: boolean): void {
    const list = byId('set-list');
    this.opening = opening;
    byId('value-sets').hidden = hidden;
    const names = JSON.stringify(sets.map(({ name }) => name));
    if (names !== this.shown) list.replaceChildren(...sets.map(({ name }) => this.item(name)));
    this.shown = names;
    sets.forEach(({ inUse }, i) => {
      (list.children[i].firstElementChild as HTMLElement).ariaPressed = String(inUse);
    });
  }

  private item(name: string): HTMLElement {
    const { sets } = this.session;
    const use = async (): Promise<void> => {
      const left = await sets.use(name);
      if (left.length > 0) toast(`The scenario can no longer take these, so they were left out: ${left.join(', ')}.`);
    };
    const forget = async (): Promise<void> => {
      byId('set-name').focus();
      this.offerBack(name, await sets.forget(name), 'deleted');
    };
    return make(
      'li',
      {},
      button(name, () => attempt(use()), { ariaLabel: `Use the set ${name}` }),
      button('×', () => attempt(forget()), { className: 'icon', ariaLabel: `Delete the set ${name}` }),
    );
  }

  private offerBack(name: string, old: ValueSet | undefined, fate: string): void {
    const { opening } = this;
    if (old)
      banner('set', `The set ${name} has been ${fate}.`, {
        'Bring it back': () => attempt(this.session.sets.restore(opening, old)),
      });
  }
}
