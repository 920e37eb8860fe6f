import type { Session } from '../../player/connection.ts';
import type { RunListener } from '../../player/run-listener.ts';
import { Drafts } from '../../project/drafts.ts';
import { byId, download, onClick, setText } from '../../shell/dom.ts';
import { attempt } from '../../shell/messages.ts';
import { Panel } from '../../shell/panel.ts';
import { type Description, EDITED_FILE, type EditOutcome, SCENARIO_DRAFT, type Status } from '../../worker/protocol.ts';
import type { CodeEditor } from './code-editor.ts';
import { showProblems } from './problem-list.ts';

const CHECK_MILLISECONDS = 350;
const UNAPPLIED = 'Not applied yet.';

/** The scenario as YAML. The run's settings and walls flow into the text, and the text can be applied to the run. */
export class ScenarioEditor implements RunListener {
  readonly panel = new Panel('editor');
  private readonly session: Session;
  private readonly drafts: Drafts;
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
    this.drafts = new Drafts(session, 'editor');
    onClick('editor-apply', () => attempt(this.apply(false)));
    onClick('editor-restart', () => attempt(this.apply(true)));
    onClick('editor-download', () => download({ name: `${this.name}.yaml`, content: this.editor?.text ?? '' }));
  }

  get unapplied(): boolean {
    return this.editor?.unapplied ?? false;
  }

  /** After a crash the project may be from before the latest typing. */
  startRun(): void {
    this.drafts.save();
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
    const [{ opening }, editor, before] = [this, this.editor, this.editor.text];
    const { conflicts, ...draft } = await this.session.editor.text();
    if (opening !== this.shownOpening) {
      editor.load(draft);
      this.report({}, editor.unapplied ? UNAPPLIED : '');
      attempt(this.drafts.switchTo({ opening, name: SCENARIO_DRAFT, oldName: this.name }, editor));
      this.shownOpening = opening;
    } else if (editor.text !== before) this.version++;
    else {
      const wasUnapplied = editor.unapplied;
      editor.update(draft);
      if (wasUnapplied) this.drafts.save();
      if (editor.text !== before) setText(byId('editor-state'), editor.unapplied ? UNAPPLIED : '');
    }
    if (conflicts.length > 0)
      setText(byId('editor-state'), `The run has changed ${conflicts.join(', ')} too. Applying takes your text.`);
  }

  private checkSoon(): void {
    const check = async (): Promise<void> => {
      // Changes to the run wait while the text cannot be read, and problems must have the lines of the text with them.
      await this.exclusively(() => this.follow());
      const [shown, outcome] = [this.editor?.text, await this.session.editor.check(document.baseURI)];
      if (shown === this.editor?.text) this.report(outcome, this.editor?.unapplied ? UNAPPLIED : '');
    };
    this.drafts.save();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => attempt(check()), CHECK_MILLISECONDS);
  }

  private apply(restart: boolean): Promise<void> {
    clearTimeout(this.timer);
    return this.exclusively(async () => {
      const { editor } = this;
      if (!editor) return;
      await this.follow();
      const [{ text }, outcome] = [editor, await this.session.editor.apply(document.baseURI, restart)];
      if (!outcome.problems && !outcome.needsRestart) editor.base = text;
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
