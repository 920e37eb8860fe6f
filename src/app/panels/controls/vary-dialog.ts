import type { Control } from '../../../scenario/controls.ts';
import { button, make, setOptions } from '../../shell/dom.ts';
import { inWords } from '../../shell/words.ts';
import { timeFormula, type Variation } from './time-formulas.ts';

const SHAPES = [
  ['ramp', 'Ramp, and stay there'],
  ['wave', 'Oscillate smoothly'],
  ['steps', 'Switch back and forth'],
] as const;

/** Twice as much, within the limits, or else half. */
function otherEnd(now: number, { min = Number.NEGATIVE_INFINITY, max = Number.POSITIVE_INFINITY }: Control): number {
  return now < max ? Math.min(max, now + (Math.abs(now) || 1)) : Math.max(min, now - (Math.abs(now) / 2 || 1));
}

/** Asks how a knob is to change from this tick on, and hands over the formula. */
export function askVariation(knob: Control, now: number, start: number, use: (formula: string) => void): void {
  const numberField = (value: number, min?: number, max?: number, step = 'any'): HTMLInputElement =>
    make('input', {
      type: 'number',
      required: true,
      step,
      value: `${value}`,
      min: `${min ?? ''}`,
      max: `${max ?? ''}`,
    });
  const isNumber = knob.kind === 'number';
  const [from, to] = [now, otherEnd(now, knob)].map((value) => numberField(value, knob.min, knob.max));
  const [shape, ticks, span, formula] = [make('select'), numberField(1000, 2, 1e12, '1'), make('span'), make('code')];
  setOptions(shape, isNumber ? SHAPES : SHAPES.slice(-1));
  const written = (): string =>
    timeFormula({
      shape: shape.value as Variation['shape'],
      ...(isNumber && { from: from.valueAsNumber, to: to.valueAsNumber }),
      ticks: ticks.valueAsNumber,
      start,
    });
  const title = `Vary over time: ${knob.label ?? inWords(knob.name)}`;
  const form = make(
    'form',
    {},
    make('label', {}, 'How', shape),
    ...(isNumber ? [make('label', {}, 'From', from), make('label', {}, 'To', to)] : []),
    make('label', {}, span, ticks),
    make('p', {}, formula),
    make(
      'div',
      { className: 'group dialog-buttons' },
      button('Cancel', () => dialog.close()),
      make('button', { type: 'submit', className: 'primary' }, 'Use this formula'),
    ),
  );
  const dialog = make('dialog', { className: 'vary', ariaLabel: title }, make('h2', {}, title), form);
  const show = (): void => {
    span.textContent = shape.value === 'ramp' ? 'Length in ticks' : 'Period in ticks';
    formula.textContent = form.matches(':valid') ? written() : '';
  };
  form.addEventListener('input', show);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    dialog.close();
    use(written());
  });
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  show();
  dialog.showModal();
}
