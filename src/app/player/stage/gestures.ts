import type { Viewpoint } from './viewpoint.ts';

export type Point = readonly [x: number, y: number];

/** The selected tool. Points are in world units. */
export interface PointerTool {
  /** It is pressed, dragged and released. Otherwise it only taps, and a drag pans. */
  readonly drags: boolean;
  tap(point: Point): void;
  press(point: Point): void;
  drag(point: Point): void;
  release(point: Point, byKey: boolean): void;
}

export const ZOOM_STEP = 1.5;
const [KEY_PAN_PIXELS, FINE_PAN_PIXELS] = [40, 5];
/** A press that moves less than this is a tap. */
const TAP_PIXELS = 6;
const PANS: Readonly<Record<string, Point>> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** Enter uses the tool in the middle of the view, and panning while it is held draws a stroke. */
function listenToKeys(element: HTMLElement, viewpoint: Viewpoint, tool: PointerTool): void {
  const middle = (): Point => [viewpoint.x, viewpoint.y];
  let pressed = false;
  const pan = ({ key, shiftKey }: KeyboardEvent): void => {
    const pixels = shiftKey ? FINE_PAN_PIXELS : KEY_PAN_PIXELS;
    viewpoint.pan(PANS[key][0] * pixels, PANS[key][1] * pixels);
    if (pressed) tool.drag(middle());
  };
  const use = ({ repeat }: KeyboardEvent): void => {
    if (repeat) return;
    pressed = tool.drags;
    tool[pressed ? 'press' : 'tap'](middle());
  };
  const release = (): void => {
    if (pressed) tool.release(middle(), true);
    pressed = false;
  };
  const keys = new Map<string, (event: KeyboardEvent) => void>([
    ...Object.keys(PANS).map((key) => [key, pan] as const),
    ['+', () => viewpoint.zoom(ZOOM_STEP)],
    ['=', () => viewpoint.zoom(ZOOM_STEP)],
    ['-', () => viewpoint.zoom(1 / ZOOM_STEP)],
    ['0', () => viewpoint.fit()],
    ['Enter', use],
  ]);
  element.addEventListener('keydown', (event) => {
    const act = event.ctrlKey || event.metaKey || event.altKey ? undefined : keys.get(event.key);
    if (!act) return;
    event.preventDefault();
    act(event);
  });
  element.addEventListener('keyup', ({ key }) => key === 'Enter' && release());
  element.addEventListener('blur', release);
}

function listenToPointers(element: HTMLElement, viewpoint: Viewpoint, tool: PointerTool): void {
  const pointers = new Map<number, { x: number; y: number }>();
  let doing: 'tap' | 'pan' | 'stroke' | 'nothing yet' = 'pan';
  const pointOf = ({ x, y }: { x: number; y: number }): Point => viewpoint.pointAt(x, y);
  element.addEventListener('pointerdown', ({ pointerId, offsetX: x, offsetY: y, button, pointerType }) => {
    element.setPointerCapture(pointerId);
    if (doing === 'stroke') tool.release(pointOf([...pointers.values()][0]), false);
    pointers.set(pointerId, { x, y });
    // A finger may be the first of two, so it paints only once it has moved or lifted.
    if (button !== 0 || pointers.size > 1) doing = 'pan';
    else doing = !tool.drags ? 'tap' : pointerType === 'touch' ? 'nothing yet' : 'stroke';
    if (doing === 'stroke') tool.press(pointOf({ x, y }));
  });
  element.addEventListener('pointermove', ({ pointerId, offsetX: x, offsetY: y }) => {
    const last = pointers.get(pointerId);
    if (!last) return;
    if (doing === 'tap' || doing === 'nothing yet') {
      if (Math.hypot(x - last.x, y - last.y) < TAP_PIXELS) return;
      doing = doing === 'tap' ? 'pan' : 'stroke';
      if (doing === 'stroke') tool.press(pointOf(last));
    }
    const other = [...pointers.values()].find((pointer) => pointer !== last);
    const spread = other ? Math.hypot(last.x - other.x, last.y - other.y) : 0;
    if (other && spread > 0)
      viewpoint.zoom(Math.hypot(x - other.x, y - other.y) / spread, (x + other.x) / 2, (y + other.y) / 2);
    if (doing === 'stroke') tool.drag(pointOf({ x, y }));
    else viewpoint.pan((x - last.x) / pointers.size, (y - last.y) / pointers.size);
    pointers.set(pointerId, { x, y });
  });
  element.addEventListener('lostpointercapture', ({ pointerId }) => {
    const last = pointers.get(pointerId);
    if (!last) return;
    if (doing === 'tap') tool.tap(pointOf(last));
    if (doing === 'nothing yet') tool.press(pointOf(last));
    if (doing === 'nothing yet' || doing === 'stroke') tool.release(pointOf(last), false);
    pointers.delete(pointerId);
    doing = 'pan';
  });
  element.addEventListener('contextmenu', (event) => event.preventDefault());
}

/** The left button, one finger or Enter uses the tool. Other buttons, two fingers, the wheel and keys pan and zoom. */
export function listenForGestures(element: HTMLElement, viewpoint: Viewpoint, tool: PointerTool): void {
  const zoomByWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    viewpoint.zoom(Math.exp(-pixels / 400), event.offsetX, event.offsetY);
  };
  element.addEventListener('wheel', zoomByWheel, { passive: false });
  listenToPointers(element, viewpoint, tool);
  listenToKeys(element, viewpoint, tool);
}
