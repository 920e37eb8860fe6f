import type { RunListener } from '../player/run-listener.ts';
import type { Description, Status } from '../worker/protocol.ts';
import { byId, make, onClick, setText } from './dom.ts';
import { banner, dismissBanner } from './messages.ts';
import { Panel } from './panel.ts';
import type { Wanted } from './workbench/arrangements.ts';

const ALWAYS_OFFERED = ['about', 'population', 'inspector', 'controls', 'help'];
/** "Ecotone", or the title that the page was published under. */
const SITE_TITLE = document.title;

/** What the scenario says of itself, and which panels and tools its `view` puts on offer. */
export class Presentation implements RunListener {
  /** Only the controls, panels and tools that the scenario lists are shown. */
  simple = false;
  readonly about = new Panel('about');
  private readonly present: (wanted: Wanted, now: boolean) => void;
  private inLesson = false;
  private view: Description['view'] | undefined;
  private opening = '';
  private presented = '';

  /** `onToggle` is called when the user switches between the listed controls and all of them. */
  constructor(present: (wanted: Wanted, now: boolean) => void, onToggle: () => void) {
    this.present = present;
    onClick('toggle-simple', () => {
      this.setSimple(!this.simple);
      this.arrange(true);
      onToggle();
    });
  }

  /** One that opens paused waits behind its introduction. */
  startRun(description: Description, { tick, playing, lesson }: Status): void {
    const { name, about, view, opening } = description;
    this.inLesson = lesson !== undefined;
    this.describe(description);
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
    // Someone who is writing the scenario must not be shut out of the editor by what they write.
    const isWriting = this.view !== undefined && Panel.all.get('editor')?.showing === true;
    this.presented = presented;
    this.view = view;
    document.title = name === SITE_TITLE ? name : `${name} · ${SITE_TITLE}`;
    setText(byId('title'), name);
    setText(byId('caption-title'), name);
    setText(byId('caption-question'), question ?? '');
    setText(byId('intro'), intro ?? about);
    setText(byId('question'), question ?? '');
    byId('tries').hidden = tries.length === 0;
    byId('tries-list').replaceChildren(...tries.map((text) => make('li', {}, text)));
    this.setSimple(controls !== undefined && !isWriting);
    this.arrange(!isWriting);
  }

  private arrange(now: boolean): void {
    const panels = [...new Set([...(this.inLesson ? ['script'] : []), ...(this.view?.panels ?? [])])];
    this.present({ panels, exhibit: this.simple }, now);
  }

  private setSimple(simple: boolean): void {
    const { panels = [], tools = [] } = this.view ?? {};
    this.simple = simple;
    byId('toggle-simple').hidden = this.view?.controls === undefined;
    setText(byId('toggle-simple'), simple ? 'Show every control and tool' : 'Show it as a visitor sees it');
    byId('arrangements').hidden = simple;
    if (simple) dismissBanner('hint');
    for (const [name, panel] of Panel.all) {
      const withheld = simple && !ALWAYS_OFFERED.includes(name) && !panels.includes(name);
      panel.button.hidden = withheld;
      if (withheld) panel.close();
    }
    for (const tool of document.querySelectorAll<HTMLInputElement>('#tools input')) {
      const withheld = simple && tool.value !== 'inspect' && !tools.includes(tool.value);
      (tool.parentElement as HTMLElement).hidden = withheld;
      if (withheld && tool.checked) byId('tool-inspect').click();
    }
  }
}
