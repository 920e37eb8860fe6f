import type { Viewpoint } from './viewpoint.ts';

export const ZOOM_STEP = 1.5;
const KEY_PAN_PIXELS = 60;

function listenToKeys(element: HTMLElement, viewpoint: Viewpoint): void {
  const keys = new Map<string, () => void>([
    ['ArrowLeft', () => viewpoint.pan(KEY_PAN_PIXELS, 0)],
    ['ArrowRight', () => viewpoint.pan(-KEY_PAN_PIXELS, 0)],
    ['ArrowUp', () => viewpoint.pan(0, KEY_PAN_PIXELS)],
    ['ArrowDown', () => viewpoint.pan(0, -KEY_PAN_PIXELS)],
    ['+', () => viewpoint.zoom(ZOOM_STEP)],
    ['=', () => viewpoint.zoom(ZOOM_STEP)],
    ['-', () => viewpoint.zoom(1 / ZOOM_STEP)],
    ['0', () => viewpoint.fit()],
  ]);
  element.addEventListener('keydown', (event) => {
    const act = event.ctrlKey || event.metaKey || event.altKey ? undefined : keys.get(event.key);
    if (!act) return;
    event.preventDefault();
    act();
  });
}

/** Dragging pans, the wheel or a pinch zooms, and the keys do both. */
export function listenForGestures(element: HTMLElement, viewpoint: Viewpoint): void {
  const pointers = new Map<number, { x: number; y: number }>();
  element.addEventListener('pointerdown', ({ pointerId, offsetX, offsetY }) => {
    element.setPointerCapture(pointerId);
    pointers.set(pointerId, { x: offsetX, y: offsetY });
  });
  element.addEventListener('lostpointercapture', ({ pointerId }) => pointers.delete(pointerId));
  element.addEventListener('pointermove', ({ pointerId, offsetX: x, offsetY: y }) => {
    const last = pointers.get(pointerId);
    if (!last) return;
    const other = [...pointers.values()].find((pointer) => pointer !== last);
    const spread = other ? Math.hypot(last.x - other.x, last.y - other.y) : 0;
    if (other && spread > 0)
      viewpoint.zoom(Math.hypot(x - other.x, y - other.y) / spread, (x + other.x) / 2, (y + other.y) / 2);
    viewpoint.pan((x - last.x) / pointers.size, (y - last.y) / pointers.size);
    pointers.set(pointerId, { x, y });
  });
  const zoomByWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    viewpoint.zoom(Math.exp(-pixels / 400), event.offsetX, event.offsetY);
  };
  element.addEventListener('wheel', zoomByWheel, { passive: false });
  listenToKeys(element, viewpoint);
}
