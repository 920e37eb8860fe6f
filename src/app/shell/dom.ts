export function byId<E extends HTMLElement = HTMLElement>(id: string): E {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no element #${id}`);
  return element as E;
}

/** Strings among the children become text nodes, so nothing from a scenario is ever read as markup. */
export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Writing the same text again would still cost a layout, and would drop a selection in it. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function onClick(id: string, act: () => void): void {
  byId(id).addEventListener('click', act);
}

export function onSubmit(id: string, act: () => void): void {
  byId(id).addEventListener('submit', (event) => {
    event.preventDefault();
    act();
  });
}

export function button(text: string, act: () => void, properties: Partial<HTMLButtonElement> = {}): HTMLButtonElement {
  const element = make('button', { type: 'button', ...properties }, text);
  element.addEventListener('click', act);
  return element;
}

/** Keeps the choice if it is still on offer, and leaves an open list alone if nothing has changed. */
export function setOptions(
  select: HTMLSelectElement,
  options: readonly (string | readonly [value: string, text: string])[],
): void {
  const pairs = options.map((option) => (typeof option === 'string' ? [option, option] : option));
  if (
    JSON.stringify([...select.options].map(({ value, textContent }) => [value, textContent])) === JSON.stringify(pairs)
  )
    return;
  const chosen = select.value;
  select.replaceChildren(...pairs.map(([value, text]) => make('option', { value, selected: value === chosen }, text)));
}

export function tableRows(rows: readonly (readonly string[])[]): HTMLElement[] {
  return rows.map(([name, ...cells]) =>
    make('tr', {}, make('th', { scope: 'row' }, name), ...cells.map((cell) => make('td', {}, cell))),
  );
}

/** Whether a key press belongs to whatever has the focus. */
export function isTyping({ target }: KeyboardEvent): boolean {
  const typed =
    'input:not([type="checkbox"], [type="radio"], [type="range"]), select, textarea, [contenteditable], dialog';
  return target instanceof Element && target.closest(typed) !== null;
}

export function download({ name, content }: { name: string; content: Uint8Array | string | Blob }): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart]));
  make('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
