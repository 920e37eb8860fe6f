let gestures = 0;

function count(event: Event): void {
  if (!(event as KeyboardEvent).repeat) gestures++;
}

for (const type of ['pointerdown', 'keydown']) document.addEventListener(type, count, { capture: true });

/** Counts presses of a key or a pointer. All the commands that one press leads to are undone together. */
export function gesture(): number {
  return gestures;
}
