import { byId } from '../dom.ts';

const CARDS = ['web', 'diets', 'add'] as const;
export type Card = (typeof CARDS)[number];

export function isOpen(card: Card): boolean {
  return !byId(`${card}-card`).hidden;
}

/** At most one card lies over the world at a time. */
export function openCard(open: Card | undefined): void {
  for (const card of CARDS) {
    byId(`${card}-card`).hidden = card !== open;
    byId(`${card}-button`).ariaExpanded = String(card === open);
  }
}

export function listenForCards(): void {
  for (const card of CARDS) {
    byId(`${card}-button`).addEventListener('click', () => openCard(isOpen(card) ? undefined : card));
    byId(`${card}-card`)
      .querySelector('.close')
      ?.addEventListener('click', () => openCard(undefined));
  }
  document.addEventListener('keydown', ({ key }) => {
    if (key === 'Escape') openCard(undefined);
  });
}
