import { messageOf } from '../../../../engine/base/errors.ts';
import type { Session } from '../../player/connection.ts';
import { ZOOM_STEP } from '../../player/stage/gestures.ts';
import { Stage } from '../../player/stage/stage.ts';
import type { Viewpoint } from '../../player/stage/viewpoint.ts';
import { byId, onClick } from '../../shell/dom.ts';
import { attempt, banner, dismissBanner } from '../../shell/messages.ts';
import { addLookSwitches } from './look-switches.ts';

const CONTEXT_LOST =
  'The browser has taken away the graphics. The world goes on, and is drawn again when they come back; if they do not, reload the page and resume the autosave.';

/** Puts a stage in the page, with its buttons and switches. If there can be none, the reason stands in its place. */
export async function mountStage(session: Session, viewpoint: Viewpoint): Promise<Stage | undefined> {
  const element = byId('world');
  try {
    const stage = await Stage.create({
      element,
      labels: byId('labels'),
      viewpoint,
      onContextLost: () => banner('webgl', CONTEXT_LOST),
      onContextRestored: () => dismissBanner('webgl'),
    });
    onClick('zoom-in', () => viewpoint.zoom(ZOOM_STEP));
    onClick('zoom-out', () => viewpoint.zoom(1 / ZOOM_STEP));
    onClick('zoom-fit', () => viewpoint.fit());
    addLookSwitches(byId('toggles'), stage.looks);
    const clip = byId<HTMLButtonElement>('clip');
    clip.disabled = false;
    onClick('clip', () =>
      attempt(import('./clip-dialog.ts').then(({ askForClip }) => askForClip(session, stage, clip))),
    );
    return stage;
  } catch (error) {
    element.textContent = messageOf(error);
    return undefined;
  }
}
