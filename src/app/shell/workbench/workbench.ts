import { button, byId, onClick } from '../dom.ts';
import { Panel, type PanelHost } from '../panel.ts';
import { readPreference, writePreference } from '../preferences.ts';
import { ARRANGEMENTS, type Arrangement, columnsOf, type Wanted } from './arrangements.ts';
import { Dock } from './dock.ts';
import { Sheet } from './sheet.ts';

/** The same as in styles/small-screens.css. */
const SMALL_SCREEN = matchMedia('(max-width: 999px), (max-height: 499px)');
const NAMES = Object.keys(ARRANGEMENTS) as Arrangement[];

/** Puts the panels in the dock or, on a small screen, the sheet. Make it after the panels. */
export class Workbench implements PanelHost {
  private readonly dock = new Dock();
  private readonly sheet = new Sheet();
  private chosen = NAMES.find((name) => name === readPreference('arrangement')) ?? 'Watch';
  private wanted: Wanted = { panels: [], exhibit: false };
  private loaded = '';

  constructor() {
    Panel.host = this;
    // The menu is in the order of index.html.
    for (const section of byId('closed-panels').children) {
      const panel = Panel.all.get(section.id.replace(/-panel$/, '')) as Panel;
      panel.button.addEventListener('click', () => this.toggle(panel));
      byId('panel-buttons').append(panel.button);
    }
    byId('arrangements').append(
      ...NAMES.map((name) => button(name, () => this.choose(name), { title: ARRANGEMENTS[name] })),
    );
    onClick('reset-layout', () => {
      byId('panel-menu').hidePopover();
      this.dock.forget();
      this.load();
    });
    SMALL_SCREEN.addEventListener('change', () => this.load());
    this.load();
  }

  open(panel: Panel, keep?: Panel): void {
    this.host.open(panel, keep);
  }

  close(panel: Panel): void {
    this.host.close(panel);
  }

  /**
   * Brings into sight what a scenario asks for, `now` or when the panels are next arranged. A small screen keeps to the
   * world, but for an exhibit's controls.
   */
  present(wanted: Wanted, now: boolean): void {
    this.wanted = wanted;
    if (!now) return;
    if (SMALL_SCREEN.matches) {
      if (wanted.exhibit) Panel.all.get('controls')?.open();
      return;
    }
    if (wanted.exhibit || this.key !== this.loaded) this.load();
    for (const name of wanted.panels.toReversed()) Panel.all.get(name)?.open();
  }

  private get host(): PanelHost {
    return SMALL_SCREEN.matches ? this.sheet : this.dock;
  }

  private get arrangement(): Arrangement {
    return this.wanted.exhibit ? 'Watch' : this.chosen;
  }

  /** Watch is built round the scenario's panels, so it is remembered for each set of those. */
  private get key(): string {
    const { arrangement, wanted } = this;
    return wanted.exhibit ? '' : ['layout', arrangement, ...(arrangement === 'Watch' ? wanted.panels : [])].join(' ');
  }

  private choose(arrangement: Arrangement): void {
    this.chosen = arrangement;
    writePreference('arrangement', arrangement);
    this.load();
  }

  private toggle(panel: Panel): void {
    byId('panel-menu').hidePopover();
    if (panel.showing) panel.close();
    else panel.open();
    panel.element.focus({ preventScroll: true });
  }

  private load(): void {
    const { arrangement, key, wanted } = this;
    this.loaded = key;
    this.sheet.clear();
    document.body.dataset.arrangement = arrangement;
    for (const one of byId('arrangements').children) one.ariaPressed = String(one.textContent === arrangement);
    if (SMALL_SCREEN.matches) this.dock.clear();
    else
      this.dock.load(
        columnsOf(arrangement, wanted, (name) => Panel.all.get(name)?.wide === true),
        key,
      );
  }
}
