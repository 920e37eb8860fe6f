import type { Json } from '../../../../engine/base/json.ts';
import type { Control } from '../../../scenario/controls.ts';
import type { Session } from '../../player/connection.ts';
import { make, setOptions } from '../../shell/dom.ts';
import { attempt } from '../../shell/messages.ts';
import type { Description, ExperimentRequest } from '../../worker/protocol.ts';

const labelled = (text: string, field: HTMLElement): HTMLElement => make('label', {}, text, field);
const row = (...fields: HTMLElement[]): HTMLElement => make('div', { className: 'fields' }, ...fields);

/** A knob and its values, which follow the world's until the user types others. */
class VariedKnob {
  readonly element: HTMLElement;
  readonly knob = make('select');
  readonly values = make('input', { type: 'text', title: 'Such as 1, 2, 5 or from:to:step', required: true });
  /** Settles once the suggestion is in the field. */
  suggesting: Promise<void> = Promise.resolve();
  private readonly session: Session;
  private knobs: readonly Control[] = [];
  private opening = '';
  private suggestedFor: { name?: string; value?: Json } = {};
  private typed = false;

  constructor(session: Session, knobLabel: string, valuesLabel: string) {
    this.session = session;
    this.element = row(labelled(knobLabel, this.knob), labelled(valuesLabel, this.values));
    this.knob.addEventListener('change', () => this.suggest());
    this.values.addEventListener('input', () => {
      this.typed = true;
    });
  }

  describe({ knobs, opening, waiting }: Description, optional: boolean): void {
    if (opening !== this.opening) this.suggestedFor = {};
    this.opening = opening;
    this.knobs = knobs.map((knob) => ({ ...knob, value: waiting[knob.name] ?? knob.value }));
    setOptions(this.knob, [...(optional ? [['', 'none'] as const] : []), ...knobs.map(({ name }) => name)]);
    this.suggest();
  }

  private suggest(): void {
    const { name, value, about = '' } = this.knobs.find((one) => one.name === this.knob.value) ?? {};
    this.knob.title = about;
    this.values.disabled = name === undefined;
    if (name === this.suggestedFor.name && (this.typed || value === this.suggestedFor.value)) return;
    const asked = { name, value };
    [this.suggestedFor, this.typed] = [asked, false];
    this.values.value = '';
    if (name === undefined) return;
    this.suggesting = this.session.experiment.suggest(name).then((text) => {
      if (this.suggestedFor === asked && !this.typed) this.values.value = text;
    });
    attempt(this.suggesting);
  }
}

export class ExperimentForm {
  readonly element: HTMLFormElement;
  private readonly varied: readonly VariedKnob[];

  /** It cannot be sent again until `onStart` has settled. */
  constructor(session: Session, onStart: (request: ExperimentRequest) => Promise<void>) {
    const replicates = make('input', { type: 'number', min: '1', max: '100', value: '5', required: true });
    const ticks = make('input', { type: 'number', min: '1', value: '2000', required: true });
    const stop = make('textarea', { rows: 1, spellcheck: false, placeholder: 'Such as extinct, or hare.count < 10' });
    this.varied = [
      new VariedKnob(session, 'Knob to vary', 'Values'),
      new VariedKnob(session, 'Second knob', 'Its values'),
    ];
    this.element = make(
      'form',
      { id: 'experiment-form', noValidate: true },
      ...this.varied.map(({ element }) => element),
      labelled('Stop rules, one a line', stop),
      row(
        labelled('Replicates', replicates),
        labelled('Ticks each', ticks),
        make('button', { type: 'submit', className: 'primary' }, 'Start'),
      ),
    );
    const send = async (): Promise<void> => {
      await Promise.allSettled(this.varied.map(({ suggesting }) => suggesting));
      if (!this.element.reportValidity()) return;
      await onStart({
        vary: this.varied.flatMap(({ knob, values }) => (knob.value ? { knob: knob.value, values: values.value } : [])),
        replicates: replicates.valueAsNumber,
        ticks: ticks.valueAsNumber,
        stop: stop.value.split('\n').filter((line) => line.trim() !== ''),
      });
    };
    this.element.addEventListener('submit', (event) => {
      event.preventDefault();
      if (this.element.ariaBusy === 'true') return;
      this.element.ariaBusy = 'true';
      attempt(send().finally(() => this.element.removeAttribute('aria-busy')));
    });
  }

  describe(description: Description): void {
    this.element.hidden = description.knobs.length === 0;
    this.varied[1].element.hidden = description.knobs.length < 2;
    for (const [i, one] of this.varied.entries()) one.describe(description, i > 0);
  }
}
