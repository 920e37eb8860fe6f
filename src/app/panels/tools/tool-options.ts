import type { ShownValue } from '../../../../engine/define/variable.ts';
import { type KeptItem, listKept } from '../../project/store/kept.ts';
import { tryStore } from '../../project/try-store.ts';
import { byId, setOptions, setText } from '../../shell/dom.ts';
import type { Description } from '../../worker/protocol.ts';
import { FieldValue } from './field-value.ts';

/** No species' name has a space in it. */
const KEPT = 'kept ';
const HINTS: Readonly<Record<string, string>> = {
  inspect: '',
  move: 'Drag a creature, or press Enter to lift it and again to put it down.',
  remove: 'Pick one thing, or sweep over creatures.',
};

/** Which tool is selected, and what it is set to. */
export class ToolOptions {
  private readonly choice = byId<HTMLSelectElement>('tool-choice');
  private readonly fieldValue = new FieldValue();
  private description: Description | undefined;
  private creatures: readonly KeptItem[] = [];

  constructor() {
    this.choice.addEventListener('change', () => this.refresh());
    byId('tools').addEventListener('change', () => {
      this.refresh();
      if (this.tool === 'place') this.loadCreatures();
    });
  }

  get tool(): string {
    return (document.querySelector('#tools :checked') as HTMLInputElement).value;
  }

  /** A species, a scent or a field. */
  get paint(): string {
    return this.choice.value;
  }

  get creature(): KeptItem | undefined {
    return this.creatures.find(({ name }) => KEPT + name === this.choice.value);
  }

  get margin(): number {
    return byId<HTMLInputElement>('tool-size').valueAsNumber;
  }

  get erases(): boolean {
    return byId<HTMLInputElement>('tool-erase').checked;
  }

  get value(): ShownValue {
    return this.fieldValue.read(this.erases);
  }

  describe(description: Description): void {
    this.description = description;
    this.refresh();
  }

  loadCreatures(): void {
    void tryStore(listKept('creatures')).then((creatures = []) => {
      this.creatures = creatures;
      this.refresh();
    });
  }

  private refresh(): void {
    const { tool, choice } = this;
    const { species = [], scents = [], fields = [] } = this.description ?? {};
    const choices: Record<string, Parameters<typeof setOptions>[1] | undefined> = {
      place: [
        ...species.toSorted((a, b) => +b.mobile - +a.mobile).map(({ name }) => name),
        ...this.creatures.map(({ name }) => [KEPT + name, `My creatures: ${name}`] as const),
      ],
      food: species.filter(({ edible }) => edible).map(({ name }) => name),
      scent: scents,
      field: fields.map(({ name }) => name),
    };
    const offered = choices[tool];
    setOptions(choice, offered ?? []);
    this.fieldValue.offer(fields.find(({ name }) => tool === 'field' && name === choice.value));
    choice.hidden = !offered?.length;
    byId('tool-sizing').hidden = !['wall', 'food', 'scent', 'field', 'remove'].includes(tool) || offered?.length === 0;
    byId('tool-erasing').hidden = byId('tool-sizing').hidden || tool === 'remove';
    setText(
      byId('tool-hint'),
      offered?.length === 0 ? `This world has no ${tool === 'place' ? 'species' : tool}.` : (HINTS[tool] ?? ''),
    );
    byId('tool-options').hidden = ['inspect', 'world', 'region'].includes(tool);
    byId('add-world').hidden = tool !== 'world';
    byId('world').dataset.tool = tool;
  }
}
