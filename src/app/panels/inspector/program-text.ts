import type { Inspection } from '../../../sandbox/queries/inspection.ts';
import { byId, onClick, setText } from '../../shell/dom.ts';
import { attempt, toast } from '../../shell/messages.ts';

/** An evolved program. It is shown as it is to be pasted, so it can be copied by hand too. */
export class ProgramText {
  private traits = '';

  constructor() {
    onClick('copy-program', () => attempt(this.copy()));
  }

  show({ program }: Inspection): void {
    byId('creature-program').hidden = program === undefined;
    this.traits = program ?? '';
    setText(byId('program-text'), this.traits);
  }

  private async copy(): Promise<void> {
    await navigator.clipboard.writeText(this.traits);
    toast('The program is copied. Paste it on an empty line among the traits of a species.');
  }
}
