let [gestures, lastWork] = [0, 0];

function count(event: Event): void {
  if ((event as KeyboardEvent).repeat) return;
  gestures++;
  if (!(event.target as Element).closest?.('header, dialog, #banners')) lastWork = gestures;
}

for (const type of ['pointerdown', 'keydown']) document.addEventListener(type, count, { capture: true });

/** Counts presses of a key or a pointer. All the commands that one press leads to are undone together. */
export function gesture(): number {
  return gestures;
}

/** Whether any press after that one was on the world or its controls, and not just on a menu or the gallery. */
export function hasWorkedSince(earlier: number): boolean {
  return lastWork > earlier;
}
