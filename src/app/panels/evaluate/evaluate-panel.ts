import { messageOf } from '../../../../engine/base/errors.ts';
import { grouped } from '../../../../engine/base/limits.ts';
import type { Session } from '../../player/connection.ts';
import type { RunListener } from '../../player/run-listener.ts';
import { byId, make, onClick, onSubmit } from '../../shell/dom.ts';
import { Panel } from '../../shell/panel.ts';
import type { Status } from '../../worker/protocol.ts';
import { valueText } from './value-text.ts';

const MOST_KEPT = 50;
const RECALLS: Readonly<Record<string, number | undefined>> = { ArrowUp: 1, ArrowDown: -1 };

/** Works out an expression, or runs statements once as a command, for the world or for the chosen creature. */
export class EvaluatePanel implements RunListener {
  readonly panel = new Panel('evaluate');
  private readonly text = byId<HTMLInputElement>('evaluate-text');
  private readonly subject = byId<HTMLSelectElement>('evaluate-subject');
  /** What has been entered, the latest first. */
  private entered: readonly string[] = [];
  private recalled = -1;
  private status: Status | undefined;

  constructor(session: Session) {
    const evaluate = (): Promise<void> =>
      this.answer(async (text, onChosen) => valueText(await session.query.evaluate(text, onChosen)));
    const execute = (): Promise<void> =>
      this.answer(async (text, onChosen) => {
        await session.command.execute(text, onChosen);
        return 'Done. Undo takes it back.';
      });
    onSubmit('evaluate-form', evaluate);
    onClick('evaluate-run', execute);
    this.text.addEventListener('keydown', (event) => {
      const step = RECALLS[event.key];
      if (step) this.recall(step);
      else if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) void execute();
      else return;
      event.preventDefault();
    });
  }

  show(status: Status): void {
    this.status = status;
  }

  private recall(step: number): void {
    if (this.recalled + step < 0 || this.recalled + step >= this.entered.length) return;
    this.recalled += step;
    this.text.value = this.entered[this.recalled];
  }

  private async answer(work: (text: string, onChosen: boolean) => Promise<string>): Promise<void> {
    const [text, onChosen] = [this.text.value.trim(), this.subject.value === 'chosen'];
    if (!text) return;
    this.entered = [text, ...this.entered.filter((one) => one !== text)].slice(0, MOST_KEPT);
    this.recalled = 0;
    const { tick = 0, chosen } = this.status ?? {};
    const outcome = await work(text, onChosen).then(
      (answer) => make('output', {}, answer),
      (error: unknown) => make('output', { className: 'failed' }, messageOf(error)),
    );
    const when = `${onChosen && chosen ? `uid ${chosen}, ` : ''}tick ${grouped(tick)}`;
    const answers = byId('evaluate-answers');
    answers.prepend(make('li', {}, make('small', {}, when), make('code', {}, text), outcome));
    answers.children[MOST_KEPT]?.remove();
    answers.scrollTop = 0;
  }
}
