import { banner, dismissBanner } from './messages.ts';

const BY_MOUSE =
  'Drag to pan, scroll to zoom, and click a creature to inspect it. The tools change the world, and the timeline rewinds it.';
const BY_TOUCH = 'Pinch to zoom. Tap a creature to inspect it.';

/** For a first visit. Over a small world it is one line, which goes at the first touch. */
export function showHint(openGallery: () => void): void {
  if (!matchMedia('(pointer: coarse)').matches) banner('hint', BY_MOUSE, { 'See all the worlds': openGallery });
  else {
    banner('hint', BY_TOUCH);
    document.addEventListener('click', () => dismissBanner('hint'), { once: true });
  }
}
