import { byId, onClick } from '../shell/dom.ts';
import { readDraft, writeDraft } from './browser-store.ts';
import { tryStore } from './try-store.ts';

export interface DraftEditor {
  readonly text: string;
  readonly unapplied: boolean;
  type(text: string): void;
}

/** Keeps an editor's unapplied text in the browser, and offers it when the same thing is next edited. */
export class Drafts {
  private readonly offerButton: HTMLElement;
  private subject = '';
  private offered: string | undefined;
  private editor: DraftEditor | undefined;

  /** The page has a button `NAME-draft`. */
  constructor(name: string) {
    this.offerButton = byId(`${name}-draft`);
    onClick(`${name}-draft`, () => this.offered !== undefined && this.editor?.type(this.offered));
    window.addEventListener('beforeunload', (event) => this.editor?.unapplied && event.preventDefault());
  }

  async switchTo(subject: string, editor: DraftEditor): Promise<void> {
    [this.subject, this.editor] = [subject, editor];
    this.offerButton.hidden = true;
    const draft = await tryStore(readDraft(subject));
    if (subject !== this.subject) return;
    this.offered = draft;
    this.offerButton.hidden = draft === undefined || draft === editor.text;
  }

  /** To be called when the user has typed, or has applied the text. */
  save(): void {
    const { editor, subject } = this;
    if (!editor) return;
    if (editor.text === this.offered) this.offerButton.hidden = true;
    void tryStore(writeDraft(subject, editor.unapplied ? editor.text : undefined));
  }
}
