import { byId, make } from './dom.ts';

/** What puts panels on the screen. */
export interface PanelHost {
  /** It shows the panel without covering `keep`, where there is room for both. */
  open(panel: Panel, keep?: Panel): void;
  close(panel: Panel): void;
}

/**
 * The section `NAME-panel` of index.html. Making one is all that it takes to have it in the Panels menu, under its
 * `aria-label`. The section stays in the document while it is out of sight, so `byId` always finds what is in it.
 */
export class Panel {
  static readonly all = new Map<string, Panel>();
  static host: PanelHost;
  readonly name: string;
  readonly title: string;
  readonly element: HTMLElement;
  /** Its entry in the Panels menu. */
  readonly button: HTMLButtonElement;
  private scrollTop = 0;

  constructor(name: string) {
    const element = byId(`${name}-panel`);
    this.name = name;
    this.title = element.ariaLabel as string;
    this.element = element;
    this.button = make('button', { id: `${name}-button`, type: 'button', ariaPressed: 'false' }, this.title);
    Object.assign(element, { hidden: true, role: 'group', tabIndex: 0 });
    element.append(make('div', { className: 'body' }, ...element.childNodes));
    element.addEventListener('scroll', () => {
      if (this.showing) this.scrollTop = element.scrollTop;
    });
    Panel.all.set(name, this);
  }

  /** It is neither closed nor behind another. */
  get showing(): boolean {
    return !this.element.hidden;
  }

  /** It needs more than a narrow column. */
  get wide(): boolean {
    return this.element.classList.contains('wide');
  }

  open(keep?: Panel): void {
    Panel.host.open(this, keep);
  }

  close(): void {
    Panel.host.close(this);
  }

  showIn(slot: HTMLElement): void {
    if (this.element.parentElement !== slot) slot.append(this.element);
    this.element.hidden = false;
    this.element.scrollTop = this.scrollTop;
    this.button.ariaPressed = 'true';
  }

  /** It does nothing if the panel has since been shown somewhere else. */
  takeFrom(slot: HTMLElement): void {
    if (this.element.parentElement !== slot) return;
    this.element.hidden = true;
    this.button.ariaPressed = 'false';
    byId('closed-panels').append(this.element);
  }
}
