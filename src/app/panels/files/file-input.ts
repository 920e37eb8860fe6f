import type { Opener } from '../../project/opener.ts';
import { byId, onClick } from '../../shell/dom.ts';

/** Opens the files that the user picks, or drops on the page. */
export function listenForFiles(opener: Opener): void {
  const picker = byId<HTMLInputElement>('file');
  const openFiles = (list: FileList | null | undefined): void => {
    if (list?.length) void opener.open({ files: [...list] });
  };
  onClick('open', () => picker.click());
  picker.addEventListener('change', () => {
    openFiles(picker.files);
    // Otherwise choosing the same file again, after mending it, would go unnoticed.
    picker.value = '';
  });
  document.addEventListener('dragover', (event) => {
    event.preventDefault();
    byId('drop').hidden = !event.dataTransfer?.types.includes('Files');
  });
  document.addEventListener('dragleave', ({ relatedTarget }) => {
    if (!relatedTarget) byId('drop').hidden = true;
  });
  document.addEventListener('drop', (event) => {
    event.preventDefault();
    byId('drop').hidden = true;
    openFiles(event.dataTransfer?.files);
  });
}
