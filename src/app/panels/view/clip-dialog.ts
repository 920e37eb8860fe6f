import { MOST_CLIP_MEGABYTES } from '../../../sandbox/render/clip-limits.ts';
import { type ClipFormat, MOST_SECONDS, recordClip } from '../../player/clip/recording.ts';
import type { Session } from '../../player/connection.ts';
import type { Stage } from '../../player/stage/stage.ts';
import { button, byId, download, make, setOptions, setText } from '../../shell/dom.ts';
import { report, toast } from '../../shell/messages.ts';

const USUAL_SECONDS = 10;
const ABOUT =
  'It records the world as you see it, while you play, pan and change it. A video is sharper and smaller, and a GIF plays anywhere.';

async function record(session: Session, stage: Stage, format: ClipFormat, seconds: number): Promise<void> {
  const stopper = new AbortController();
  let discarded = false;
  const progress = make('span', {}, 'Starting…');
  const discard = (): void => {
    discarded = true;
    stopper.abort();
  };
  const stop = button('Stop and save', () => stopper.abort(), { className: 'primary' });
  const bar = make(
    'div',
    { className: 'clip-bar', role: 'group', ariaLabel: 'Recording' },
    progress,
    stop,
    button('Discard', discard),
  );
  byId('world').after(bar);
  try {
    const stem = await session.file.nameFor('');
    const onProgress = (done: number): void => setText(progress, `Recording: ${Math.floor(done)} of ${seconds} s`);
    const clip = await recordClip(stage, { format, seconds, signal: stopper.signal, onProgress });
    if (discarded) return;
    download({ name: stem + clip.extension, content: clip.content });
    if (clip.isFull)
      toast(
        `The clip ends after ${Math.floor(clip.seconds)} s, where it reached the limit of ${MOST_CLIP_MEGABYTES} MB.`,
      );
  } finally {
    bar.remove();
  }
}

/** Asks what to record, and records it. `opener` is out of use meanwhile. */
export function askForClip(session: Session, stage: Stage, opener: HTMLButtonElement): void {
  const format = make('select');
  setOptions(format, [
    ['video', 'Video'],
    ['gif', 'GIF'],
  ]);
  const seconds = make('input', {
    type: 'number',
    min: '1',
    max: `${MOST_SECONDS}`,
    value: `${USUAL_SECONDS}`,
    required: true,
  });
  const form = make(
    'form',
    { method: 'dialog' },
    make(
      'div',
      { className: 'group' },
      make('label', {}, 'Format ', format),
      make('label', {}, `Seconds, up to ${MOST_SECONDS} `, seconds),
    ),
    make(
      'div',
      { className: 'group dialog-buttons' },
      button('Cancel', () => dialog.close()),
      make('button', { type: 'submit', className: 'primary' }, 'Record'),
    ),
  );
  const dialog = make(
    'dialog',
    { className: 'clip-dialog', ariaLabel: 'Record a clip' },
    make('h2', {}, 'Record a clip'),
    make('p', {}, ABOUT),
    form,
  );
  form.addEventListener('submit', () => {
    opener.disabled = true;
    void record(session, stage, format.value as ClipFormat, seconds.valueAsNumber)
      .catch((error: unknown) => report('The clip could not be recorded', error))
      .then(() => {
        opener.disabled = false;
      });
  });
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}
