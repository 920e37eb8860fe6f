import type { Session } from '../player/connection.ts';
import { byId, onClick } from '../shell/dom.ts';
import { attempt } from '../shell/messages.ts';
import type { Draft } from '../worker/protocol.ts';
import { deleteOldDraft, readOldDraft } from './store/kept.ts';
import { tryStore } from './try-store.ts';

export interface DraftEditor extends Draft {
  type(text: string): void;
}

interface Subject {
  readonly opening: string;
  readonly name: string;
  /** What format 1 filed its unapplied text under. */
  readonly oldName: string;
}

/** Hands an editor's unapplied text to the project, and offers any that format 1 left in the store. */
export class Drafts {
  private readonly session: Session;
  private readonly offerButton: HTMLElement;
  private shown: { readonly subject: Subject; readonly editor: DraftEditor; offered?: string } | undefined;

  /** The page has a button `NAME-draft`. */
  constructor(session: Session, name: string) {
    this.session = session;
    this.offerButton = byId(`${name}-draft`);
    onClick(`${name}-draft`, () => {
      if (this.shown?.offered === undefined) return;
      this.shown.editor.type(this.shown.offered);
      this.offerButton.hidden = true;
      void tryStore(deleteOldDraft(this.shown.subject.oldName));
    });
  }

  async switchTo(subject: Subject, editor: DraftEditor): Promise<void> {
    const shown: Drafts['shown'] = { subject, editor };
    this.shown = shown;
    this.offerButton.hidden = true;
    shown.offered = await tryStore(readOldDraft(subject.oldName));
    if (shown === this.shown) this.offerButton.hidden = shown.offered === undefined;
  }

  /** To be called whenever the text, or the version that it began from, has changed. */
  save(): void {
    if (!this.shown) return;
    const {
      subject,
      editor: { base, text },
    } = this.shown;
    attempt(this.session.editor.keepDraft(subject.opening, subject.name, { base, text }));
  }
}
