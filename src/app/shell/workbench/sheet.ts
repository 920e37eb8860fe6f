import { byId, onClick, setText } from '../dom.ts';
import type { Panel, PanelHost } from '../panel.ts';

/** On a small screen: one panel at a time, which slides over the world. */
export class Sheet implements PanelHost {
  private readonly element = byId('sheet');
  private readonly slot = byId('sheet-slot');
  private panel: Panel | undefined;

  constructor() {
    const dismiss = (): void => {
      this.panel?.button.focus();
      this.clear();
    };
    onClick('sheet-close', dismiss);
    onClick('sheet-enlarge', () => this.enlarge(byId('sheet-enlarge').ariaPressed !== 'true'));
    this.element.addEventListener('keydown', ({ key, target }) => {
      if (key === 'Escape' && !(target as Element).closest('input, select, .code')) dismiss();
    });
  }

  open(panel: Panel): void {
    if (panel === this.panel) return;
    this.panel?.takeFrom(this.slot);
    this.panel = panel;
    this.element.hidden = false;
    this.element.ariaLabel = panel.title;
    setText(byId('sheet-title'), panel.title);
    byId('sheet-close').ariaLabel = `Close ${panel.title}`;
    this.enlarge(false);
    panel.showIn(this.slot);
    panel.button.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  close(panel: Panel): void {
    if (panel === this.panel) this.clear();
  }

  clear(): void {
    this.panel?.takeFrom(this.slot);
    this.panel = undefined;
    this.element.hidden = true;
  }

  private enlarge(on: boolean): void {
    byId('sheet-enlarge').ariaPressed = String(on);
  }
}
