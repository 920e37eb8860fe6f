import { make } from '../../shell/dom.ts';

const SHORTCUTS: Readonly<Record<string, readonly (readonly [keys: string, effect: string])[]>> = {
  Anywhere: [
    ['Space', 'Play or pause'],
    ['.', 'Run one tick'],
    ['1 to 9', 'Choose a tool'],
    ['R', 'Draw a region or a food source'],
    ['Escape', 'Go back to the Inspect tool, and stop driving'],
    ['Ctrl+Z', 'Undo'],
    ['Ctrl+Shift+Z', 'Redo'],
    ['?', 'Show this help'],
  ],
  'In the world': [
    ['Arrows', 'Pan, finely with Shift'],
    ['+, - and 0', 'Zoom in, zoom out, and fit'],
    ['Enter', 'Use the tool at the ring in the middle'],
    ['W, A, S, D', 'Steer the creature that you drive, as the arrows then do'],
  ],
  "On a panel's tab": [
    ['Arrows, then Enter', 'Show another tab'],
    ['Shift+Arrows', 'Resize'],
    ['Alt+Shift+Arrows', 'Move to that side of the world, or move a floating panel'],
    ['Delete', 'Close'],
  ],
  'In the editors and Evaluate': [
    ['Ctrl+Enter', 'Apply the text, or run it once'],
    ['Ctrl+Space', 'Complete a name in an editor'],
    ['Escape, then Tab', 'Leave an editor'],
  ],
};

export function shortcutTable(): HTMLElement {
  const groups = Object.entries(SHORTCUTS).map(([where, rows]) =>
    make(
      'tbody',
      {},
      make('tr', {}, make('th', { colSpan: 2, scope: 'rowgroup' }, where)),
      ...rows.map(([keys, effect]) => make('tr', {}, make('td', {}, make('kbd', {}, keys)), make('td', {}, effect))),
    ),
  );
  return make('table', { ariaLabel: 'Keyboard shortcuts' }, ...groups);
}
