let gestures = 0;

for (const type of ['pointerdown', 'keydown']) {
  document.addEventListener(type, (event) => (gestures += +!(event as KeyboardEvent).repeat), { capture: true });
}

/** Counts presses of a key or a pointer. All the commands that one press leads to are undone together. */
export function gesture(): number {
  return gestures;
}
