import type { RunListener } from '../../player/run-listener.ts';
import { button, make } from '../../shell/dom.ts';
import { attempt } from '../../shell/messages.ts';
import './help.css';
import { PAGES, readPage } from './manual.ts';
import { shortcutTable } from './shortcuts.ts';

function contents(): HTMLElement {
  const pages = PAGES.map(({ title, file, about }) => {
    const link = make('a', { href: `#${file}` }, title);
    link.dataset.page = file;
    return make('li', {}, link, ` ${about}`);
  });
  const shortcuts = make('details', { open: true }, make('summary', {}, 'Keyboard shortcuts'), shortcutTable());
  // Without a mouse there is seldom a keyboard.
  shortcuts.open = matchMedia('(hover: hover)').matches;
  return make('div', {}, shortcuts, make('h2', {}, 'Manual'), make('ul', { className: 'pages' }, ...pages));
}

/** The shortcuts and the manual. */
export function mountHelp(container: HTMLElement): RunListener {
  const scroller = container.closest('.panel') as HTMLElement;
  const trail = [{ page: contents(), top: 0 }];
  const back = button('← Back', () => {
    trail.pop();
    show();
    scroller.focus();
  });
  const show = (): void => {
    const { page, top } = trail[trail.length - 1];
    container.replaceChildren(...(trail.length > 1 ? [back] : []), page);
    scroller.scrollTop = top;
  };
  const follow = async (address: string): Promise<void> => {
    const [file, slug] = address.split('#');
    const page = await readPage(file);
    const headings = [...page.querySelectorAll<HTMLElement>('[data-slug]')];
    const heading = headings.find(({ dataset }) => dataset.slug === slug) ?? headings[0];
    trail[trail.length - 1].top = scroller.scrollTop;
    trail.push({ page, top: 0 });
    show();
    heading.focus({ preventScroll: true });
    if (slug) scroller.scrollTop = heading.offsetTop - back.offsetHeight - 12;
  };
  back.dataset.repeats = '';
  container.addEventListener('click', (event) => {
    const address = (event.target as Element).closest('a')?.dataset.page;
    if (!address) return;
    event.preventDefault();
    attempt(follow(address));
  });
  show();
  return {};
}
