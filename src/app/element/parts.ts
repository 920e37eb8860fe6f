import { messageOf } from '../../../engine/base/errors.ts';
import { grouped } from '../../../engine/base/limits.ts';
import { button, make, setText } from '../shell/dom.ts';
import BASE from '../styles/base.css?inline';
import type { Status } from '../worker/protocol.ts';
import OWN from './element.css?inline';

const sheets = new Map<string, CSSStyleSheet>();

/** Whether ticks are passing, or would be if the element were awake. */
export function isMoving(status: Status | undefined): boolean {
  return status !== undefined && (status.playing || status.fastForward !== undefined);
}

/** What is inside an element. It is in a shadow root, so neither its styles nor the article's reach the other. */
export class Parts {
  readonly stage = make('div', { className: 'stage' });
  readonly legend = make('ul', { className: 'legend', ariaLabel: 'Populations' });
  readonly colourKeys = make('ul', { className: 'colour-keys', ariaLabel: 'Colours' });
  readonly controls = make('div', { id: 'controls', className: 'controls', hidden: true });
  readonly charts = make('div', { className: 'charts', hidden: true });
  private readonly root: ShadowRoot;
  private readonly message = make('p', { className: 'message', role: 'status' });
  private readonly clock = make('span', { className: 'clock' });
  private readonly toggle: HTMLButtonElement;
  private readonly step: HTMLButtonElement;
  private waiting = '';

  constructor(host: HTMLElement, actions: Readonly<Record<'toggle' | 'step' | 'restart', () => Promise<void>>>) {
    this.toggle = button('Play', () => this.attempt(actions.toggle()), { className: 'primary', disabled: true });
    this.step = button('Step', () => this.attempt(actions.step()), { disabled: true });
    const restart = button('Restart', () => this.attempt(actions.restart()));
    const bar = make('div', { className: 'bar' }, this.toggle, this.step, restart, this.clock);
    const key = make('div', { className: 'key' }, this.legend, this.colourKeys);
    for (const [name, part] of Object.entries({ stage: this.stage, bar, key, controls: this.controls }))
      part.part.add(name);
    this.charts.part.add('chart');
    this.stage.append(this.message);
    this.root = host.attachShadow({ mode: 'open' });
    this.root.append(this.stage, bar, key, make('div', { className: 'extras' }, this.controls, this.charts));
    this.addStyles(BASE, OWN);
  }

  /** They go before those that are there, so that the element's own have the last word. */
  addStyles(...texts: string[]): void {
    const added = texts.map((text) => {
      if (!sheets.has(text)) sheets.set(text, new CSSStyleSheet()).get(text)?.replaceSync(text);
      return sheets.get(text) as CSSStyleSheet;
    });
    const { root } = this;
    root.adoptedStyleSheets = [
      ...added.filter((one) => !root.adoptedStyleSheets.includes(one)),
      ...root.adoptedStyleSheets,
    ];
  }

  /** A message over the world, until the next one. */
  say(text: string, isFault = false): void {
    setText(this.message, text);
    this.message.classList.toggle('fault', isFault);
  }

  unsayFault(): void {
    if (this.message.classList.contains('fault')) this.say('');
  }

  /** Shows that it is busy, or with no text that it no longer is. */
  wait(text = ''): void {
    if (text || this.message.textContent === this.waiting) this.say(text);
    this.waiting = text;
  }

  /** Tells the reader if what they asked for fails. */
  attempt(work: Promise<unknown>): void {
    work.catch((error: unknown) => this.say(messageOf(error), true));
  }

  /** There is no status while no run is open. */
  show(status: Status | undefined, ready: boolean): void {
    this.toggle.disabled = this.step.disabled = !ready;
    setText(this.toggle, isMoving(status) ? 'Pause' : 'Play');
    setText(this.clock, status ? `tick ${grouped(status.tick)}, seed ${status.seed}` : '');
  }
}
