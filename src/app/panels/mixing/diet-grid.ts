import type { Diets } from '../../../sandbox/queries/diets.ts';
import type { Session } from '../../player/connection.ts';
import type { RunListener } from '../../player/run-listener.ts';
import { byId, make } from '../../shell/dom.ts';
import { attempt } from '../../shell/messages.ts';
import { Panel } from '../../shell/panel.ts';
import type { Description } from '../../worker/protocol.ts';

/** A checkbox for each eater and each food. */
export class DietGrid implements RunListener {
  readonly panel = new Panel('diets');
  private readonly session: Session;
  private boxes: { eater: string; food: string; box: HTMLInputElement }[] = [];
  private shape = '';

  constructor(session: Session) {
    this.session = session;
  }

  describe({ diets }: Description): void {
    // The boxes are kept while the species are the same, so that a keyboard user keeps their place.
    const shape = JSON.stringify([Object.keys(diets.eaters), diets.foods]);
    if (shape !== this.shape) this.build(diets);
    this.shape = shape;
    for (const { eater, food, box } of this.boxes) box.checked = diets.eaters[eater].includes(food);
  }

  private build({ eaters, foods }: Diets): void {
    this.boxes = [];
    const cell = (eater: string, food: string): HTMLElement => {
      const box = make('input', {
        type: 'checkbox',
        ariaLabel: `${eater} eats ${food}`,
        title: `${eater} eats ${food}`,
      });
      box.addEventListener('change', () => attempt(this.session.command.setDiet(eater, food, box.checked)));
      this.boxes.push({ eater, food, box });
      return make('td', {}, box);
    };
    const heading = make(
      'tr',
      {},
      make('td'),
      ...foods.map((food) => make('th', { scope: 'col' }, make('span', {}, food))),
    );
    const rows = Object.keys(eaters).map((eater) =>
      make('tr', {}, make('th', { scope: 'row' }, eater), ...foods.map((food) => cell(eater, food))),
    );
    byId('diets').replaceChildren(
      ...(rows.length > 0 ? [heading, ...rows] : [make('caption', {}, 'Nothing in this world eats.')]),
    );
  }
}
