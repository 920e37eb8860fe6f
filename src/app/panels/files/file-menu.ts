import type { FrameRequest } from '../../../sandbox/render/frame.ts';
import type { FileForm } from '../../../scenario/write.ts';
import type { Session } from '../../player/connection.ts';
import { listKept, writeKept } from '../../project/store/kept.ts';
import { tryStore } from '../../project/try-store.ts';
import { byId, download, onClick, onSubmit } from '../../shell/dom.ts';
import { attempt, toast } from '../../shell/messages.ts';
import { listenForInstalling } from '../../site/offline.ts';
import { share } from './share.ts';

function listenForKeeping(session: Session): void {
  const [dialog, field] = [byId<HTMLDialogElement>('keep-dialog'), byId<HTMLInputElement>('keep-name')];
  let taken: string[] = [];
  const warn = (): void => {
    byId('keep-submit').textContent = taken.includes(field.value.trim()) ? 'Replace the one of this name' : 'Keep';
  };
  const ask = async (): Promise<void> => {
    taken = (await tryStore(listKept('scenarios')))?.map(({ name }) => name) ?? [];
    field.value = byId('title').textContent ?? '';
    warn();
    dialog.showModal();
    field.select();
  };
  const submit = async (): Promise<void> => {
    const name = field.value.trim();
    dialog.close();
    if (!(await tryStore(writeKept('scenarios', await session.file.packedScenario(name)), true))) return;
    await session.project.rename(name);
    toast(`"${name}" is in My scenarios.`);
  };
  field.addEventListener('input', warn);
  onClick('keep', () => attempt(ask()));
  onSubmit('keep-form', () => attempt(submit()));
}

/** Saving, exporting, keeping and sharing. `drawing` says how the world is being drawn. */
export function listenForFileMenu(session: Session, drawing: () => FrameRequest, hasDraft: () => boolean): void {
  const form = (): FileForm => byId<HTMLSelectElement>('save-form').value as FileForm;
  onClick('save', () => attempt(session.file.save(form()).then(download)));
  onClick('export', () => attempt(session.file.exportScenario(form()).then(download)));
  onClick('picture', () => attempt(session.file.picture(drawing()).then(download)));
  onClick('share', () => attempt(share(session)));
  onClick('share-file', () => attempt(session.file.save('msgpack').then(download)));
  onClick('publish', () => attempt(import('./publish-dialog.ts').then(({ askToPublish }) => askToPublish(session))));
  listenForInstalling();
  listenForKeeping(session);
  for (const id of ['export', 'keep', 'share', 'publish'])
    onClick(id, () => hasDraft() && toast('Text that you have typed but not applied is left out.'));
  const menu = byId('file-menu');
  menu.addEventListener('click', ({ target }) => target instanceof HTMLButtonElement && menu.hidePopover());
  for (const close of document.querySelectorAll('dialog .closes'))
    close.addEventListener('click', () => close.closest('dialog')?.close());
}
