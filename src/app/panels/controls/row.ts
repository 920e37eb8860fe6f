import type { BindingApi } from '@tweakpane/core';
import type { FolderApi } from 'tweakpane';
import type { Json } from '../../../../engine/base/json.ts';
import { clamp } from '../../../../engine/math/exact.ts';
import type { Range } from '../../../sandbox/queries/formulas.ts';
import { formatMeasure } from '../../../sandbox/queries/measures.ts';
import { canEvolve } from '../../../scenario/controls.ts';
import { button, byId, make, setText } from '../../shell/dom.ts';
import { addBinding, addLogSlider, addNearSlider, enteredValue, helpFor, holdsFormula, shownValue } from './binding.ts';
import { nearEnd, onNotch, slides } from './numbers.ts';
import type { Entry } from './outline.ts';

/** A name in camel case, which may wrap between its words. */
function breakable(name: string): (string | HTMLElement)[] {
  return name.split(/(?<=[a-z])(?=[A-Z])/).flatMap((word) => [word, make('wbr')]);
}

export interface RowActions {
  /** It is given null to go back to the file's value. */
  change(value: Json): void;
  /** Absent where nothing would inherit a gene. */
  letEvolve?(): void;
  /** For a knob that can change over time. It is given the present value. */
  vary?(now: number): void;
  /** Pins it beside the introduction, or takes it from there. */
  pin?(): void;
}

/** One control, with its help, its mark for a value that is not the file's, and its reset. */
export class Row {
  readonly entry: Entry;
  private readonly holder: { value: unknown };
  private readonly bindings: readonly BindingApi[];
  private readonly reset: HTMLButtonElement;
  private readonly pin: HTMLButtonElement | undefined;
  private readonly note = make('small');
  private readonly unit: string;
  private range: Range | undefined;
  private written: Json | undefined;
  /** The holder's value before Tweakpane last wrote to it. */
  private held: unknown;
  private refreshing = false;

  /** With `explained`, the help stands under the control. */
  constructor(folder: FolderApi, entry: Entry, explained: boolean, { change, letEvolve, vary, pin }: RowActions) {
    const { control, target, label, words } = entry;
    const ranged = {
      ...control,
      min: target.min,
      max: target.max,
      step: target.step,
      unit: control.unit ?? target.unit,
    };
    this.entry = entry;
    this.held = shownValue(control, control.value);
    this.holder = { value: this.held };
    const main = addBinding(folder, this.holder, ranged, label);
    const end =
      entry.usual !== undefined && typeof this.held === 'number' && slides(ranged) && nearEnd(ranged, entry.usual);
    const second = end
      ? addNearSlider(folder, main, this.holder, ranged, end)
      : addLogSlider(folder, this.holder, ranged);
    this.bindings = [main, second].filter((one) => one !== undefined);
    // Tweakpane announces a typed value from within the field's own change event, and does not say that it was typed.
    let typed: Event | undefined;
    main.element.addEventListener('change', (event) => (typed = event), { capture: true });
    for (const binding of this.bindings)
      binding.on('change', () => {
        if (this.refreshing) return;
        const { value } = this.holder;
        const isMoved = binding === main && !typed?.currentTarget && typeof value === 'number' && value !== this.held;
        this.hold(isMoved ? onNotch(ranged, value) : value);
        change(enteredValue(control, this.holder.value as Json));
      });
    this.reset = button('↺', () => change(null), { className: 'reset', ariaLabel: `Reset ${control.name}` });
    this.unit = ranged.unit ?? '';
    this.note.textContent = this.unit;
    main.element.classList.toggle('formula', holdsFormula(control));
    this.pin =
      pin &&
      button('pin', pin, { className: 'offer', ariaLabel: `Pin ${control.name}`, title: 'Keep it in the About panel' });
    const offers = make(
      'span',
      { className: 'offers' },
      ...this.evolveButton(letEvolve),
      ...this.varyButton(vary),
      ...this.formulaSwitch(change),
      ...(this.pin ? [this.pin] : []),
    );
    // A name that is one plain word would only repeat its label.
    const name = words.toLowerCase() === label ? [] : [make('code', {}, ...breakable(label))];
    main.element.querySelector('.tp-lblv_l')?.replaceChildren(words, this.note, offers, this.reset, ...name);
    if (explained) main.element.append(make('p', { className: 'explained' }, control.about));
    else
      for (const type of ['pointerenter', 'focusin'])
        main.element.addEventListener(type, () => setText(byId('control-help'), helpFor(ranged)));
  }

  show(
    value: Json | undefined,
    { written, modified, pending, pinned }: { written?: Json; modified: boolean; pending: boolean; pinned?: boolean },
  ): void {
    const { element } = this.bindings[0];

    this.written = written;
    element.classList.toggle('pending', pending);
    element.classList.toggle('modified', modified);
    if (this.pin) this.pin.ariaPressed = String(pinned);
    this.reset.hidden = !modified;
    this.reset.title =
      written === undefined ? 'Take this setting back' : `Back to the file's ${JSON.stringify(written)}`;
    this.hold(shownValue(this.entry.control, value));
  }

  annotate(text: string): void {
    setText(this.note, text);
  }

  /** Of a formula's present values. There is none while nobody is alive. */
  showRange(range: Range | undefined): void {
    this.range = range;
    const isFlag = this.entry.control.kind === 'flag';
    const ends = new Set(range?.map((end) => (isFlag ? String(end !== 0) : formatMeasure(Number(end.toPrecision(6))))));
    this.annotate(`${range ? `now ${[...ends].join(' to ')}` : ''} ${this.unit}`.trim());
  }

  private evolveButton(letEvolve: RowActions['letEvolve']): HTMLElement[] {
    const { control } = this.entry;
    if (!letEvolve || !canEvolve(control)) return [];
    return [
      button('evolve', letEvolve, {
        className: 'offer',
        ariaLabel: `Let ${control.name} evolve`,
        title: 'Let it evolve: make it a gene that children inherit, with mutation',
      }),
    ];
  }

  private varyButton(vary: RowActions['vary']): HTMLElement[] {
    if (!vary) return [];
    const now = (): number => (typeof this.holder.value === 'number' ? this.holder.value : (this.range?.[0] ?? 0));
    return [
      button('vary', () => vary(now()), {
        className: 'offer',
        ariaLabel: `Vary ${this.entry.control.name} over time`,
        title: 'Make it ramp or oscillate over time',
      }),
    ];
  }

  private hold(value: unknown): void {
    this.refreshing = true;
    this.held = this.holder.value = value;
    for (const binding of this.bindings) binding.refresh();
    this.refreshing = false;
  }

  /** The button that turns a plain value into a formula that gives it, or a formula into a plain value. */
  private formulaSwitch(change: (value: Json) => void): HTMLElement[] {
    const { control, target } = this.entry;
    const isFormula = holdsFormula(control);
    const canTurn = isFormula || ['number', 'boolean'].includes(typeof control.value);
    if (!control.takesFormula || control.needsRestart || target !== control || !canTurn) return [];
    const asFormula = (): string => `= ${this.holder.value}`;
    return [
      button('ƒ', () => change(isFormula ? this.plainValue() : asFormula()), {
        className: 'offer formula-switch',
        ariaLabel: `Formula for ${control.name}`,
        ariaPressed: String(isFormula),
        title: isFormula ? 'Use a plain value' : 'Use a formula',
      }),
    ];
  }

  /** The file's, if that is plain, or else the middle of the present values. */
  private plainValue(): Json {
    const { control } = this.entry;
    const { kind, choices, whole, min = Number.NEGATIVE_INFINITY, max = Number.POSITIVE_INFINITY } = control;
    if (!holdsFormula({ ...control, value: this.written })) return null;
    if (choices) return choices[0];
    const middle = this.range ? (this.range[0] + this.range[1]) / 2 : 0;
    if (kind === 'flag') return middle >= 0.5;
    return clamp(whole ? Math.round(middle) : Number(middle.toPrecision(3)), min, max);
  }
}
