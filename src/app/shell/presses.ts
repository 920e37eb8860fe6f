/** What counts as a press of a button, for all the page's buttons. */

let clicked: Element | null = null;

function buttonAt(target: EventTarget | null): Element | null {
  return target instanceof Element ? target.closest('button') : null;
}

function dropRepeat(event: Event): void {
  if (!buttonAt(event.target)?.matches(':not([data-repeats])')) return;
  event.preventDefault();
  event.stopPropagation();
}

/** A double click, or Enter held down, presses a button once. One with `data-repeats` takes every press. */
export function listenForPresses(): void {
  const capture = { capture: true };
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
