import { isTyping, onClick } from '../../shell/dom.ts';
import { LazyPanel } from '../../shell/lazy-panel.ts';

/** It comes up for the Help button, and for the ? key. */
export function helpPanel(): LazyPanel {
  const help = new LazyPanel('help', async (container) => (await import('./help.ts')).mountHelp(container));
  const open = (): void => {
    help.panel.open();
    help.panel.element.focus();
  };
  onClick('open-help', open);
  document.addEventListener('keydown', (event) => event.key === '?' && !isTyping(event) && open());
  return help;
}
