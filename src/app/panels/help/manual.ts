/** The pages of docs/, each loaded when it is first read. Their pictures are left out, as they outweigh the page. */

import Slugger from 'github-slugger';
import { Marked } from 'marked';
import readme from '../../../../README.md?raw';
import { make } from '../../shell/dom.ts';

const SOURCES = import.meta.glob<string>('../../../../docs/*.md', { query: '?raw', import: 'default' });
const markdown = new Marked({ renderer: { image: () => '', html: () => '' } });

/** From the README's table of them. */
export const PAGES = [...readme.matchAll(/^\| \[(.+?)\]\(docs\/([\w-]+\.md)\) \| (.*) \|$/gm)].map(
  ([, title, file, about]) => ({ title, file, about: about.replaceAll('`', '') }),
);

export async function readPage(file: string): Promise<HTMLElement> {
  const article = make('article');
  const slugs = new Slugger();
  article.innerHTML = markdown.parse(await SOURCES[`../../../../docs/${file}`](), { async: false });
  for (const heading of article.querySelectorAll<HTMLElement>('h1, h2, h3, h4')) {
    // The page's own first-level heading is the name of the world.
    const lower = make(`h${Number(heading.tagName[1]) + 1}` as 'h2', { tabIndex: -1 }, ...heading.childNodes);
    lower.dataset.slug = slugs.slug(lower.textContent);
    heading.replaceWith(lower);
  }
  for (const link of article.querySelectorAll('a')) {
    const href = link.getAttribute('href') ?? '';
    if (/^https?:/.test(href)) Object.assign(link, { target: '_blank', rel: 'noreferrer' });
    else if (href.startsWith('#')) link.dataset.page = file + href;
    else if (PAGES.some((page) => page.file === href.split('#')[0])) link.dataset.page = href;
    else link.replaceWith(...link.childNodes);
  }
  for (const scrolling of article.querySelectorAll<HTMLElement>('pre, table')) scrolling.tabIndex = 0;
  return article;
}
