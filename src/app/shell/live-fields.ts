/** Fields under `data-live` show a value of the run, and change it by a command when their text is entered. */

/** What a field held before the typing that has not been entered yet. */
const before = new WeakMap<EventTarget, string>();

export function isLiveField(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest('[data-live]') !== null;
}

export function hasUnenteredText(target: EventTarget | null): boolean {
  return target instanceof HTMLInputElement && before.has(target) && before.get(target) !== target.value;
}

document.addEventListener('beforeinput', ({ target }) => {
  if (target instanceof HTMLInputElement && !hasUnenteredText(target)) before.set(target, target.value);
});
document.addEventListener('input', ({ target }) => {
  if (target && !hasUnenteredText(target)) before.delete(target);
});
for (const type of ['change', 'focusout'])
  document.addEventListener(type, ({ target }) => target && before.delete(target), { capture: true });
