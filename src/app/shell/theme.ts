import { byId, onClick } from './dom.ts';
import { readPreference, writePreference } from './preferences.ts';

function setLight(light: boolean): void {
  document.documentElement.dataset.theme = light ? 'light' : 'dark';
  byId('theme').ariaPressed = String(light);
}

/** The page is dark until its user chooses light. The colours are the variables in styles/base.css. */
export function listenForTheme(): void {
  setLight(readPreference('theme') === 'light');
  onClick('theme', () => {
    setLight(document.documentElement.dataset.theme !== 'light');
    writePreference('theme', document.documentElement.dataset.theme);
  });
}
