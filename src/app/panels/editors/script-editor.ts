import type { Problem } from '../../../scenario/problems.ts';
import type { Session } from '../../player/connection.ts';
import type { RunListener } from '../../player/run-listener.ts';
import { Drafts } from '../../project/drafts.ts';
import { byId, download, make, onClick, setOptions, setText } from '../../shell/dom.ts';
import { attempt, banner, dismissBanner } from '../../shell/messages.ts';
import { Panel } from '../../shell/panel.ts';
import { type Description, type Status, scriptDraft } from '../../worker/protocol.ts';
import type { CodeEditor } from './code-editor.ts';
import { LessonScore } from './lesson-score.ts';
import { showProblems } from './problem-list.ts';

const FILES = import.meta.glob<string>('../../../../scenarios/scripts/*.js', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const STARTERS = new Map(Object.entries(FILES).map(([path, text]) => [path.replace(/.*\/|\.js$/g, ''), text]));
const MOST_LINES = 200;

/** One species' mind as JavaScript, with its console, its faults and the lesson's score. */
export class ScriptEditor implements RunListener {
  readonly panel = new Panel('script');
  private readonly session: Session;
  private readonly lesson: LessonScore;
  private readonly species = byId<HTMLSelectElement>('script-species');
  private readonly drafts: Drafts;
  private editor: CodeEditor | undefined;
  private loading = false;
  private inLesson = false;
  private description: Description | undefined;
  /** Whose script is in the editor, and what the run last had for it. */
  private shown = { subject: '', source: '' };
  private fault: Status['fault'];

  constructor(session: Session) {
    const starter = byId<HTMLSelectElement>('script-starter');
    this.session = session;
    this.lesson = new LessonScore(session);
    this.drafts = new Drafts(session, 'script');
    setOptions(starter, [['', 'Start from…'], ...STARTERS.keys()]);
    starter.addEventListener('change', () => {
      this.editor?.type(STARTERS.get(starter.value) ?? this.editor.text);
      starter.value = '';
    });
    onClick('script-apply', () => attempt(this.apply(false)));
    onClick('script-restart', () => attempt(this.apply(true)));
    onClick('script-download', () => download({ name: `${this.species.value}.js`, content: this.editor?.text ?? '' }));
    onClick('console-clear', () => byId('console').replaceChildren());
  }

  get unapplied(): boolean {
    return this.editor?.unapplied ?? false;
  }

  startRun(description: Description, { lesson }: Status): void {
    const another = description.opening !== this.description?.opening;
    this.describe(description);
    dismissBanner('script');
    byId('console').replaceChildren();
    const scripted = description.species.find(({ traits }) => traits.includes('script'));
    if (another) this.species.value = lesson?.species ?? scripted?.name ?? this.species.value;
    setText(byId('lesson-intro'), description.view.intro ?? description.about);
    if (another && lesson) this.panel.open();
    else if (another && this.inLesson && !scripted) this.panel.close();
    this.inLesson = lesson !== undefined;
    // A run that was brought back after a script hung may be from before that script, which must not be lost.
    if (!another) this.rebase(this.source);
  }

  describe(description: Description): void {
    this.description = description;
    setOptions(
      this.species,
      description.species.filter(({ mobile, traits }) => mobile || traits.includes('script')).map(({ name }) => name),
    );
  }

  show(status: Status): void {
    this.log(status);
    if (status.fault) this.showFault(status.fault);
    if (!this.panel.showing) return;
    this.lesson.show(status);
    if (!this.loading) attempt(this.editor ? this.follow(this.editor) : this.load());
  }

  private get source(): string {
    const { scripts = {} } = this.description ?? {};
    return Object.hasOwn(scripts, this.species.value) ? scripts[this.species.value] : String(STARTERS.get('coast'));
  }

  /** Takes the run's version, and leaves the text as it is. */
  private rebase(source: string): void {
    if (!this.editor || this.editor.base === source) return;
    this.editor.base = source;
    this.drafts.save();
  }

  private async load(): Promise<void> {
    this.loading = true;
    const { CodeEditor, scriptLanguage } = await import('./code-editor.ts');
    const [onType, onApply] = [(): void => this.typed(), (): void => attempt(this.apply(false))];
    this.editor = new CodeEditor(byId('script'), { label: 'Script text', language: scriptLanguage(), onType, onApply });
    this.loading = false;
  }

  private typed(): void {
    this.drafts.save();
    setText(byId('script-state'), this.editor?.unapplied ? 'Not applied yet.' : '');
  }

  private async switchSubject(editor: CodeEditor): Promise<void> {
    const [{ opening = '', name = '' } = {}, species, base] = [this.description, this.species.value, this.source];
    this.loading = true;
    const draft = await this.session.editor.draft(scriptDraft(species)).finally(() => {
      this.loading = false;
    });
    editor.load({ base, text: draft?.text ?? base });
    this.report([], editor.unapplied ? 'Not applied yet.' : '');
    attempt(this.drafts.switchTo({ opening, name: scriptDraft(species), oldName: `${name}: ${species}` }, editor));
  }

  private async follow(editor: CodeEditor): Promise<void> {
    const { shown, source } = this;
    const subject = `${this.description?.opening} ${this.species.value}`;
    this.shown = { subject, source };
    if (subject !== shown.subject) await this.switchSubject(editor);
    else if (source !== shown.source && source !== editor.text && !editor.unapplied) {
      editor.load({ base: source, text: source });
      this.report([], '');
    } else if (source !== shown.source) this.rebase(source);
    const { fault } = this;
    if (fault) this.report([fault], 'The run is paused.');
    this.fault = undefined;
  }

  private showFault(fault: NonNullable<Status['fault']>): void {
    const reveal = (): void => {
      this.species.value = fault.species;
      this.fault = fault;
      this.panel.open();
    };
    if (this.panel.showing && this.species.value === fault.species) this.fault = fault;
    else banner('script', fault.whole, { 'Show the script': reveal });
  }

  private log({ logs }: Status): void {
    const list = byId('console');
    if (logs.length === 0) return;
    const atEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 4;
    list.append(
      ...logs
        .slice(-MOST_LINES)
        .map(({ tick, species, uid, text }) =>
          make('li', {}, make('span', {}, `${tick} ${species} ${uid ?? ''} `), text),
        ),
    );
    while (list.children.length > MOST_LINES) list.firstChild?.remove();
    if (atEnd) list.scrollTop = list.scrollHeight;
  }

  private async apply(restart: boolean): Promise<void> {
    const text = this.editor?.text;
    if (text === undefined) return;
    // Paused first, so that a fault in the old run is not taken for one in the new.
    if (restart) await this.session.run.pause();
    const { problems = [], needsRestart } = await this.session.editor.setScript(this.species.value, text);
    dismissBanner('script');
    this.report(
      needsRestart ? [{ message: needsRestart }] : problems,
      problems.length > 0 ? 'Not applied, so the world is unchanged.' : 'Applied.',
    );
    if (problems.length > 0 || needsRestart) return;
    this.rebase(text);
    if (restart) await this.session.run.restart().then(() => this.session.run.play());
  }

  private report(problems: readonly Problem[], state: string): void {
    if (this.editor) showProblems(byId('script-problems'), this.editor, problems, () => true);
    setText(byId('script-state'), state);
  }
}
