import type { Session } from '../../player/connection.ts';
import type { RunListener } from '../../player/run-listener.ts';
import { Drafts } from '../../project/drafts.ts';
import { byId, download, onClick, setText } from '../../shell/dom.ts';
import { attempt } from '../../shell/messages.ts';
import { Panel } from '../../shell/panel.ts';
import { type Description, EDITED_FILE, type EditOutcome, type Status } from '../../worker/protocol.ts';
import type { CodeEditor } from './code-editor.ts';
import { showProblems } from './problem-list.ts';

const CHECK_MILLISECONDS = 350;
const CONFLICT = 'The run has changed lines that you have too. Applying takes yours.';

/** The scenario as YAML. The run's settings and walls flow into the text, and the text can be applied to the run. */
export class ScenarioEditor implements RunListener {
  readonly panel = new Panel('editor');
  private readonly session: Session;
  private readonly drafts = new Drafts('editor');
  private editor: CodeEditor | undefined;
  /** The scenario that the text is of, and the one that is open. */
  private shownOpening: string | undefined;
  private opening = '';
  private name = '';
  private version = 0;
  private shownVersion = '';
  private busy = false;
  private queue: Promise<unknown> = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(session: Session) {
    this.session = session;
    onClick('editor-apply', () => attempt(this.apply(false)));
    onClick('editor-restart', () => attempt(this.apply(true)));
    onClick('editor-download', () => download({ name: `${this.name}.yaml`, content: this.editor?.text ?? '' }));
  }

  get unapplied(): boolean {
    return this.editor?.unapplied ?? false;
  }

  describe({ name, opening }: Description): void {
    [this.name, this.opening] = [name, opening];
    this.version++;
  }

  show({ edits }: Status): void {
    const version = `${this.version} ${edits}`;
    if (!this.panel.showing || this.busy || version === this.shownVersion) return;
    this.shownVersion = version;
    attempt(this.exclusively(() => this.follow()));
  }

  /** Text from the run must not arrive in the middle of an apply. */
  private async exclusively(work: () => Promise<void>): Promise<void> {
    this.busy = true;
    const turn = this.queue.then(work);
    const done = turn.catch(() => undefined);
    this.queue = done;
    await turn.finally(() => {
      if (this.queue === done) this.busy = false;
    });
  }

  private async follow(): Promise<void> {
    if (!this.editor) {
      const [{ CodeEditor, scenarioLanguage }, schema] = await Promise.all([
        import('./code-editor.ts'),
        this.session.editor.schema(),
      ]);
      const [onType, onApply] = [(): void => this.checkSoon(), (): void => attempt(this.apply(false))];
      this.editor = new CodeEditor(byId('editor'), {
        label: 'Scenario text',
        language: scenarioLanguage(schema),
        onType,
        onApply,
      });
    }
    const { opening } = this;
    const text = await this.session.editor.text();
    const [state, before] = [byId('editor-state'), this.editor.text];
    if (opening === this.shownOpening) {
      if (!this.editor.merge(text)) setText(state, CONFLICT);
      else if (state.textContent === CONFLICT || this.editor.text !== before)
        setText(state, this.editor.unapplied ? 'Not applied yet.' : '');
    } else {
      this.editor.load(text);
      this.report({}, '');
      attempt(this.drafts.switchTo(this.name, this.editor));
    }
    this.shownOpening = opening;
  }

  private checkSoon(): void {
    const check = async (text: string): Promise<void> => {
      const outcome = await this.session.editor.check(document.baseURI, text);
      if (text === this.editor?.text) this.report(outcome, this.editor.unapplied ? 'Not applied yet.' : '');
    };
    this.drafts.save();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => attempt(check(this.editor?.text ?? '')), CHECK_MILLISECONDS);
  }

  private apply(restart: boolean): Promise<void> {
    clearTimeout(this.timer);
    return this.exclusively(async () => {
      const text = this.editor?.text;
      if (text === undefined) return;
      const outcome = await this.session.editor.apply(document.baseURI, text, restart);
      if (!outcome.problems && !outcome.needsRestart) this.editor?.rebase(text);
      this.drafts.save();
      this.report(outcome, outcome.problems ? 'Not applied, so the world is unchanged.' : 'Applied.');
    });
  }

  private report({ problems = [], needsRestart }: EditOutcome, otherwise: string): void {
    if (!this.editor) return;
    showProblems(byId('editor-problems'), this.editor, problems, ({ file = EDITED_FILE }) => file === EDITED_FILE);
    byId('editor-restart').classList.toggle('primary', needsRestart !== undefined);
    byId('editor-apply').classList.toggle('primary', needsRestart === undefined);
    setText(byId('editor-state'), needsRestart ? `Not applied: ${needsRestart}.` : otherwise);
  }
}
