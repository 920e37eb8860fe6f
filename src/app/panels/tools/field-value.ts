import type { ShownValue } from '../../../../engine/define/variable.ts';
import type { FieldSummary } from '../../../sandbox/view.ts';
import { byId, setOptions } from '../../shell/dom.ts';

/** The value that the field brush paints: a number that is typed, or one of a list. */
export class FieldValue {
  private readonly number = byId<HTMLInputElement>('tool-number');
  private readonly word = byId<HTMLSelectElement>('tool-word');
  private field: FieldSummary | undefined;
  private lastOffered = '';

  /** Erasing paints the first choice, false or 0. */
  read(erases: boolean): ShownValue {
    const { kind, choices } = this.field ?? {};
    if (choices) return erases ? choices[0] : this.word.value;
    if (kind === 'switch') return !erases && this.word.value === 'true';
    return erases ? 0 : this.number.valueAsNumber || 0;
  }

  /** With no field, it is hidden. */
  offer(field: FieldSummary | undefined): void {
    this.field = field;
    this.number.hidden = field?.kind !== 'number';
    this.word.hidden = !field || field.kind === 'number';
    if (!field || JSON.stringify(field) === this.lastOffered) return;
    this.lastOffered = JSON.stringify(field);
    const words = field.choices ?? ['false', 'true'];
    setOptions(this.word, words);
    this.word.value = words[1] ?? words[0];
    this.number.valueAsNumber = field.max ?? Math.max(1, field.min ?? 1);
  }
}
