import { LIMITS } from '../../../../engine/base/limits.ts';
import type { Autosave } from '../../project/autosave.ts';
import { byId, download, onClick } from '../../shell/dom.ts';
import { attempt, report, toast } from '../../shell/messages.ts';

async function restore(file: File): Promise<void> {
  if (file.size > LIMITS.saveBytes) throw new Error(`${file.name} is larger than a backup can be.`);
  const { restoreBackup } = await import('../../project/store/backup.ts');
  const { added, binned } = await restoreBackup(new Uint8Array(await file.arrayBuffer()));
  const clashes = binned > 0 ? ` ${binned} whose names were taken are in its bin.` : '';
  toast(added + binned === 0 ? 'This browser has all of that already.' : `Added to the gallery: ${added}.${clashes}`);
}

/** Downloads and restores all that the browser keeps. */
export function listenForBackups(autosave: Autosave): void {
  const picker = byId<HTMLInputElement>('backup-file');
  const downloadAll = async (): Promise<void> => {
    const [{ packBackup }] = await Promise.all([import('../../project/store/backup.ts'), autosave.save(true)]);
    download({ name: `ecotone-backup-${new Date().toISOString().slice(0, 10)}.msgpack`, content: await packBackup() });
  };
  onClick('backup', () => attempt(downloadAll()));
  onClick('restore', () => picker.click());
  picker.addEventListener('change', () => {
    for (const file of picker.files ?? [])
      restore(file).catch((error: unknown) => report('That could not be restored, so nothing has changed', error));
    picker.value = '';
  });
}
