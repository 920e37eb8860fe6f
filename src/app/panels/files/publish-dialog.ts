import { messageOf } from '../../../../engine/base/errors.ts';
import { LONGEST_TITLE } from '../../../host/site/publication.ts';
import type { Session } from '../../player/connection.ts';
import { site } from '../../player/page-site.ts';
import { listKept } from '../../project/store/kept.ts';
import { tryStore } from '../../project/try-store.ts';
import { button, download, make } from '../../shell/dom.ts';
import { toast } from '../../shell/messages.ts';
import { siteDownload } from './site-download.ts';
import './publish-dialog.css';

function radio(name: string, checked: boolean, disabled = false): HTMLInputElement {
  return make('input', { type: 'radio', name, checked, disabled });
}

function choices(legend: string, ...rows: [HTMLInputElement, string][]): HTMLElement {
  const labels = rows.map(([input, text]) => make('label', {}, input, text));
  return make('fieldset', { hidden: rows.length === 0 }, make('legend', {}, legend), ...labels);
}

/** Asks how the open world is to be published, and downloads the site. */
export async function askToPublish(session: Session): Promise<void> {
  const [name, kept = []] = await Promise.all([session.file.name(), tryStore(listKept('scenarios'))]);
  const title = make('input', {
    type: 'text',
    value: name.slice(0, LONGEST_TITLE),
    maxLength: LONGEST_TITLE,
    pattern: '.*\\S.*',
    required: true,
  });
  const [asFile, fromStart] = [radio('form', true), radio('moment', true)];
  const others = kept.map((scenario) => ({ scenario, box: make('input', { type: 'checkbox' }) }));
  const submit = make('button', { type: 'submit', className: 'primary' }, 'Download');
  const note = make('p', { role: 'status' });
  const form = make(
    'form',
    {},
    make('label', {}, 'Title', title),
    choices(
      'As',
      [asFile, 'One HTML file, for a disk or a learning platform'],
      [
        radio('form', false, site.files !== undefined),
        `A folder for a web host, as a ZIP file${site.files ? ' (a page that is one file cannot make it)' : ''}`,
      ],
    ),
    choices(
      'It opens',
      [fromStart, 'At the start, with your seed, settings, walls and what you placed'],
      [radio('moment', false), 'At this moment of the run'],
    ),
    choices(
      'Add from My scenarios',
      ...others.map(({ box, scenario }): [HTMLInputElement, string] => [box, scenario.name]),
    ),
    note,
    make(
      'div',
      { className: 'group dialog-buttons' },
      button('Cancel', () => dialog.close()),
      submit,
    ),
  );
  const dialog = make('dialog', { id: 'publish-dialog', ariaLabel: 'Publish' }, make('h2', {}, 'Publish'), form);

  const publish = async (): Promise<void> => {
    const added = others
      .filter(({ box }) => box.checked)
      .map(({ scenario: { name, about, bytes, picture } }) => ({ name, about, tries: [], bytes, picture }));
    const worlds = [await session.file.publishedWorld(fromStart.checked), ...added];
    const made = await siteDownload(asFile.checked ? 'file' : 'folder', title.value.trim(), worlds);
    if (!dialog.open) return;
    download(made);
    dialog.close();
    toast(asFile.checked ? `${made.name} opens with no server.` : `Unpack ${made.name} onto any web host.`);
  };
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    [submit.disabled, note.textContent] = [true, 'Gathering the files…'];
    publish().catch((error: unknown) => {
      [submit.disabled, note.textContent] = [false, messageOf(error)];
    });
  });
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}
