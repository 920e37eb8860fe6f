import type { KeptItem } from '../../project/store/kept.ts';
import { make, setOptions } from '../../shell/dom.ts';
import type { ArenaSide } from '../../worker/protocol.ts';

/** No other choice's value has a space in it. */
const KEPT = 'kept ';
const MOMENTS = [
  ['tick', 'Those alive at tick'],
  ['now', 'Those alive now'],
  ['fresh', 'Fresh founders'],
] as const;

/** Who stands for one side: the living at a moment, fresh founders or a kept creature. */
export class SideChoice {
  readonly element: HTMLElement;
  private readonly choice = make('select');
  private readonly tick: HTMLInputElement;
  private creatures: readonly KeptItem[] = [];

  constructor(title: string, usual: (typeof MOMENTS)[number][0]) {
    this.tick = make('input', { type: 'number', min: '0', value: '0', required: true, ariaLabel: `${title}'s tick` });
    this.choice.ariaLabel = title;
    this.element = make('div', { className: 'group' }, make('label', {}, title, this.choice), this.tick);
    setOptions(this.choice, MOMENTS);
    this.choice.value = usual;
    this.choice.addEventListener('change', () => this.refresh());
    this.refresh();
  }

  offer(creatures: readonly KeptItem[]): void {
    this.creatures = creatures;
    setOptions(this.choice, [
      ...MOMENTS,
      ...creatures.map(({ name }) => [KEPT + name, `My creatures: ${name}`] as const),
    ]);
    this.refresh();
  }

  read(now: number): ArenaSide {
    const { value } = this.choice;
    const kept = this.creatures.find(({ name }) => KEPT + name === value);
    if (kept) return { name: kept.name, bytes: kept.bytes };
    return value === 'fresh' ? value : value === 'now' ? now : this.tick.valueAsNumber;
  }

  private refresh(): void {
    this.tick.hidden = this.tick.disabled = this.choice.value !== 'tick';
  }
}
