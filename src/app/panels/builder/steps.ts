import { button, make, setText } from '../../shell/dom.ts';

const KEYS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

export interface StepPage {
  readonly title: string;
  readonly intro: string;
  readonly contents: readonly HTMLElement[];
}

/** Tabs, each with a count of what has been chosen on its page. */
export class Steps {
  readonly tabList = make('div', { role: 'tablist', ariaLabel: 'Steps' });
  readonly pages: readonly HTMLElement[];
  private readonly tabs: readonly HTMLButtonElement[];
  private readonly counts = new Map<string, HTMLElement>();

  constructor(pages: readonly StepPage[]) {
    this.pages = pages.map(({ title, intro, contents }) =>
      make(
        'div',
        { id: `step-${title}`, role: 'tabpanel', ariaLabel: title },
        make('p', { className: 'note' }, intro),
        ...contents,
      ),
    );
    this.tabs = pages.map(({ title }, i) => {
      const [tab, count] = [button(title, () => this.select(i), { role: 'tab' }), make('span', { ariaHidden: 'true' })];
      tab.setAttribute('aria-controls', this.pages[i].id);
      tab.append(count);
      tab.addEventListener('keydown', (event) => {
        if (!Object.hasOwn(KEYS, event.key)) return;
        event.preventDefault();
        const next = (i + KEYS[event.key] + pages.length) % pages.length;
        this.select(next);
        this.tabs[next].focus();
      });
      this.counts.set(title, count);
      return tab;
    });
    this.tabList.append(...this.tabs);
    this.select(0);
  }

  showCounts(countOf: (title: string) => number): void {
    for (const [title, count] of this.counts) setText(count, String(countOf(title) || ''));
  }

  private select(chosen: number): void {
    this.tabs.forEach((tab, i) => {
      Object.assign(tab, { ariaSelected: String(i === chosen), tabIndex: i === chosen ? 0 : -1 });
      this.pages[i].hidden = i !== chosen;
    });
  }
}
