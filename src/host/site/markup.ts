/** Writing users' text into a page so that it stays text. */
import { SITE_ELEMENT, type Site } from './site.ts';

export function titleTag(title: string): string {
  return `<title>${title.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`)}</title>`;
}

/** Only a `<` can end a script element, or keep it from ending. */
export function siteTag(site: Site): string {
  const json = JSON.stringify(site).replaceAll('<', '\\u003c');
  return `<script type="application/json" id="${SITE_ELEMENT}">${json}</script>`;
}
