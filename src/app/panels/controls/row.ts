import type { BindingApi } from '@tweakpane/core';
import type { FolderApi } from 'tweakpane';
import type { Json } from '../../../../engine/base/json.ts';
import { button, byId, make, setText } from '../../shell/dom.ts';
import { addBinding, addLogSlider, enteredValue, helpFor, shownValue } from './binding.ts';
import type { Entry } from './outline.ts';

/** A name in camel case, which may wrap between its words. */
function breakable(name: string): (string | HTMLElement)[] {
  return name.split(/(?<=[a-z])(?=[A-Z])/).flatMap((word) => [word, make('wbr')]);
}

/** One control, with its help, its mark for a value that is not the file's, and its reset. */
export class Row {
  readonly entry: Entry;
  private readonly holder: { value: unknown };
  private readonly bindings: readonly BindingApi[];
  private readonly reset: HTMLButtonElement;
  private readonly note = make('small');
  private refreshing = false;

  /** `change` is given null to go back to the file's value. With `explained`, the help stands under the control. */
  constructor(folder: FolderApi, entry: Entry, explained: boolean, change: (value: Json) => void) {
    const { control, target, label } = entry;
    const ranged = {
      ...control,
      min: target.min,
      max: target.max,
      step: target.step,
      unit: control.unit ?? target.unit,
    };
    this.entry = entry;
    this.holder = { value: shownValue(control, control.value) };
    const main = addBinding(folder, this.holder, ranged, label);
    this.bindings = [main, addLogSlider(folder, this.holder, ranged)].filter((one) => one !== undefined);
    for (const binding of this.bindings)
      binding.on('change', () => this.refreshing || change(enteredValue(control, this.holder.value as Json)));
    this.reset = button('↺', () => change(null), { className: 'reset', ariaLabel: `Reset ${control.name}` });
    this.note.textContent = ranged.unit ?? '';
    main.element.querySelector('.tp-lblv_l')?.replaceChildren(...breakable(label), this.note, this.reset);
    if (explained) main.element.append(make('p', { className: 'explained' }, control.about));
    else
      for (const type of ['pointerenter', 'focusin'])
        main.element.addEventListener(type, () => setText(byId('control-help'), helpFor(ranged)));
  }

  show(
    value: Json | undefined,
    { written, modified, pending }: { written?: Json; modified: boolean; pending: boolean },
  ): void {
    const { element } = this.bindings[0];

    element.classList.toggle('pending', pending);
    element.classList.toggle('modified', modified);
    this.reset.hidden = !modified;
    this.reset.title =
      written === undefined ? 'Take this setting back' : `Back to the file's ${JSON.stringify(written)}`;
    this.refreshing = true;
    this.holder.value = shownValue(this.entry.control, value);
    for (const binding of this.bindings) binding.refresh();
    this.refreshing = false;
  }

  annotate(text: string): void {
    setText(this.note, text);
  }
}
