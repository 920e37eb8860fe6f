import { messageOf } from '../../../../engine/base/errors.ts';
import type { Session } from '../../player/connection.ts';
import { byId, make } from '../../shell/dom.ts';
import { linkAdvice } from './link-advice.ts';

/** A longer link gives a code too fine for a phone to read off a screen. */
const MOST_FOR_QR_CODE = 1000;
/** The blank margin that the standard asks for, in modules. */
const QUIET_ZONE = 4;

async function drawQrCode(canvas: HTMLCanvasElement, link: string): Promise<void> {
  const { data, size } = (await import('uqr')).encode(link, { border: QUIET_ZONE });
  const pixels = data.flat().flatMap((dark) => [...Array(3).fill(dark ? 0 : 255), 255]);
  [canvas.width, canvas.height] = [size, size];
  canvas.getContext('2d')?.putImageData(new ImageData(Uint8ClampedArray.from(pixels), size), 0, 0);
  canvas.hidden = false;
}

/** Copies a link to the run, and shows it. */
export async function share(session: Session): Promise<void> {
  const [field, note, code] = [
    byId<HTMLInputElement>('share-link'),
    byId('share-note'),
    byId<HTMLCanvasElement>('share-code'),
  ];
  code.hidden = true;
  try {
    field.value = location.href.replace(/[?#].*/, '') + (await session.file.link());
    const copied = await navigator.clipboard?.writeText(field.value).then(
      () => true,
      () => false,
    );
    note.textContent = `${copied ? 'The link is copied.' : 'Copy this link.'} It replays the run to this tick, with your seed and your changes.`;
  } catch (error) {
    field.value = '';
    note.textContent = `${messageOf(error)} Send a file instead.`;
  }
  const link = field.value;
  field.hidden = link === '';
  byId('share-advice').replaceChildren(...(link ? linkAdvice(link) : []).map((advice) => make('li', {}, advice)));
  byId<HTMLDialogElement>('share-dialog').showModal();
  // Selected backwards, it shows its address and not its end.
  field.setSelectionRange(0, link.length, 'backward');
  field.scrollLeft = 0;
  if (link && link.length <= MOST_FOR_QR_CODE) await drawQrCode(code, link);
}
