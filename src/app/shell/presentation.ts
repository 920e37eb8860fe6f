import type { RunListener } from '../player/run-listener.ts';
import type { Description, Status } from '../worker/protocol.ts';
import { byId, make, onClick, setText } from './dom.ts';
import { banner, dismissBanner } from './messages.ts';
import type { Panel } from './panel.ts';

/** What the scenario says of itself, and which panels and tools its `view` puts on offer. */
export class Presentation implements RunListener {
  /** Only the controls, panels and tools that the scenario lists are shown. */
  simple = false;
  private readonly panels: Readonly<Record<string, Panel>>;
  private readonly about: Panel;
  private view: Description['view'] | undefined;
  private opening = '';
  private presented = '';

  /** `onUnlock` is called when the user switches between the listed controls and all of them. */
  constructor(about: Panel, panels: Readonly<Record<string, Panel>>, onToggle: () => void) {
    this.about = about;
    this.panels = panels;
    onClick('toggle-simple', () => {
      this.setSimple(!this.simple);
      this.arrange();
      onToggle();
    });
  }

  /** One that opens paused waits behind its introduction. */
  startRun({ name, about, view, opening }: Description, { tick, playing }: Status): void {
    dismissBanner('start');
    if (view.pauseOnStart && tick === 0 && !playing && opening !== this.opening)
      banner('start', `${name}\n${view.question ?? about}`, { Start: () => byId('play').click() });
    this.opening = opening;
  }

  show({ tick, playing, canUndo }: Status): void {
    if (tick > 0 || playing || canUndo) dismissBanner('start');
  }

  describe({ name, about, view }: Description): void {
    // A restart, or a knob, leaves the panels as the user has put them.
    const { controls, panels, tools, intro, question, tries } = view;
    const presented = JSON.stringify([name, about, controls, panels, tools, intro, question, tries]);
    if (presented === this.presented) return;
    this.presented = presented;
    this.view = view;
    document.title = `${name} · Ecotone`;
    setText(byId('title'), name);
    setText(byId('intro'), intro ?? about);
    setText(byId('question'), question ?? '');
    byId('tries').hidden = tries.length === 0;
    byId('tries-list').replaceChildren(...tries.map((text) => make('li', {}, text)));
    // Someone who is writing the scenario must not be shut out of the editor by what they write.
    this.setSimple(controls !== undefined && !this.panels.editor?.showing);
    if (!this.panels.editor?.showing) this.arrange();
  }

  private arrange(): void {
    for (const panel of this.view?.panels.toReversed() ?? []) this.panels[panel]?.open();
    if (this.simple || this.view?.question) byId('dock').prepend(this.about.element, byId('controls-panel'));
    // The whole tree of controls would push the scenario's own charts out of sight.
    if (!this.simple && this.view?.question && this.view.charts) this.about.element.after(byId('charts-panel'));
  }

  private setSimple(simple: boolean): void {
    const { panels = [], tools = [] } = this.view ?? {};
    this.simple = simple;
    byId('toggle-simple').hidden = this.view?.controls === undefined;
    setText(byId('toggle-simple'), simple ? 'Show every control and tool' : 'Show it as a visitor sees it');
    if (simple) dismissBanner('hint');
    for (const [name, panel] of Object.entries(this.panels)) {
      const withheld = simple && name !== 'inspector' && !panels.includes(name);
      byId(`${name}-button`).hidden = withheld;
      if (withheld) panel.close();
    }
    for (const tool of document.querySelectorAll<HTMLInputElement>('#tools input')) {
      const withheld = simple && tool.value !== 'inspect' && !tools.includes(tool.value);
      (tool.parentElement as HTMLElement).hidden = withheld;
      if (withheld && tool.checked) byId('tool-inspect').click();
    }
  }
}
