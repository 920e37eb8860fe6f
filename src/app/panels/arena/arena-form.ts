import { ARENA_LIMITS, USUAL_SEEDS, USUAL_TICKS } from '../../../experiment/arena/limits.ts';
import { listKept } from '../../project/store/kept.ts';
import { tryStore } from '../../project/try-store.ts';
import { make, setOptions } from '../../shell/dom.ts';
import type { ArenaRequest, Description, Status } from '../../worker/protocol.ts';
import { SideChoice } from './side-choice.ts';

const ABOUT = 'Has it got better? Two samples compete in a copy of this world, and your run is left as it is.';

function numberField(min: number, max: number | undefined, value?: number): HTMLInputElement {
  const filled = value === undefined ? { placeholder: 'auto' } : { value: String(value), required: true };
  return make('input', { type: 'number', min: String(min), max: String(max ?? ''), ...filled });
}

const valueIn = (field: HTMLInputElement): number | undefined => (field.value === '' ? undefined : field.valueAsNumber);

export class ArenaForm {
  readonly element = make('form');
  private readonly species = make('select', { ariaLabel: 'Species that competes' });
  private readonly sides = [new SideChoice('First side', 'fresh'), new SideChoice('Second side', 'now')];
  private readonly seeds = numberField(2, ARENA_LIMITS.seeds, USUAL_SEEDS);
  private readonly ticks = numberField(1, undefined, USUAL_TICKS);
  private readonly count = numberField(1, ARENA_LIMITS.count);
  private described: Description | undefined;
  private now = 0;

  constructor(onSubmit: () => void) {
    const { element } = this;
    const numbers = Object.entries({ Seeds: this.seeds, Ticks: this.ticks, 'Each side': this.count });
    element.append(
      make('p', { className: 'note' }, ABOUT),
      make('label', {}, 'Species', this.species),
      ...this.sides.map((side) => side.element),
      make(
        'div',
        { className: 'group' },
        ...numbers.map(([text, field]) => make('label', {}, text, field)),
        make('button', { type: 'submit', className: 'primary' }, 'Compare'),
      ),
    );
    element.addEventListener('submit', (event) => {
      event.preventDefault();
      onSubmit();
    });
    // A creature may have been kept meanwhile, in this tab or in another.
    for (const event of ['pointerenter', 'focusin']) element.addEventListener(event, () => this.loadCreatures());
    this.loadCreatures();
  }

  show(description: Description, { tick }: Status): void {
    this.now = tick;
    if (description === this.described) return;
    this.described = description;
    const names = description.species.toSorted((a, b) => +b.mobile - +a.mobile).map(({ name }) => name);
    setOptions(this.species, [['', 'The one that has genes'], ...names]);
  }

  read(): Omit<ArenaRequest, 'save' | 'ahead'> {
    const [first, second] = this.sides.map((side) => side.read(this.now));
    const [seeds, ticks, count] = [this.seeds, this.ticks, this.count].map(valueIn);
    return { species: this.species.value || undefined, first, second, seeds, ticks, count };
  }

  private loadCreatures(): void {
    void tryStore(listKept('creatures')).then((creatures = []) => {
      for (const side of this.sides) side.offer(creatures);
    });
  }
}
