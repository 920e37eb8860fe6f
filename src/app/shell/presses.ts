/** What counts as a press of a button, for all the page's buttons. */

/** A `pointerdown` does not say that it is the second of a double click, so that is told by its time and place. */
const [DOUBLE_CLICK_MILLISECONDS, DOUBLE_CLICK_PIXELS] = [500, 4];

let clicked: Element | null = null;

function buttonAt(target: EventTarget | null): Element | null {
  return target instanceof Element ? target.closest('button') : null;
}

function dropRepeat(event: Event): void {
  if (!buttonAt(event.target)?.matches(':not([data-repeats])')) return;
  event.preventDefault();
  event.stopPropagation();
}

/** A button may close its dialog, menu or banner, and the second click must not act on whatever lay under that. */
function guardUncovered(): void {
  let first: { readonly click: MouseEvent; readonly button: Element } | undefined;
  const guard = (event: MouseEvent): void => {
    if (!first || first.button.checkVisibility()) return;
    const { timeStamp, x, y } = first.click;
    const isNear = Math.hypot(event.x - x, event.y - y) <= DOUBLE_CLICK_PIXELS;
    const isSecond =
      event.type === 'click' ? event.detail > 1 : event.timeStamp < timeStamp + DOUBLE_CLICK_MILLISECONDS;
    if (!isNear || !isSecond) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  for (const type of ['pointerdown', 'click'] as const) document.addEventListener(type, guard, { capture: true });
  const note = (click: MouseEvent): void => {
    const button = buttonAt(click.target);
    first = button ? { click, button } : undefined;
  };
  document.addEventListener('click', note, { capture: true });
}

/** A double click, or Enter held down, presses a button once. One with `data-repeats` takes every press. */
export function listenForPresses(): void {
  const capture = { capture: true };
  guardUncovered();
  document.addEventListener('click', (event) => event.detail > 1 && dropRepeat(event), capture);
  document.addEventListener('keydown', (event) => event.repeat && event.key === 'Enter' && dropRepeat(event), capture);
  document.addEventListener('pointerdown', ({ target }) => {
    clicked = buttonAt(target);
  });
  document.addEventListener('focusin', ({ target }) => {
    if (target !== clicked) clicked = null;
  });
}

/** Whether the space bar is for what has the focus. It is not for a button that has the focus only from being clicked. */
export function takesSpace({ target }: KeyboardEvent): boolean {
  return target !== clicked && (target as Element).closest('button, summary, [type="checkbox"]') !== null;
}
