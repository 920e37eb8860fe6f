/** The tabs and buttons above each group of docked panels, and the keys that do what dragging does. */

import type { DockviewApi, IDockviewPanel, IHeaderActionsRenderer, ITabRenderer, Position } from 'dockview';
import { clamp } from '../../../../engine/math/exact.ts';
import { button, byId, make } from '../dom.ts';
import { Panel } from '../panel.ts';
import { WORLD } from './arrangements.ts';

const KEY_PIXELS = 32;
const ARROWS: Readonly<Record<string, readonly [dx: number, dy: number, side: Position]>> = {
  ArrowLeft: [-KEY_PIXELS, 0, 'left'],
  ArrowRight: [KEY_PIXELS, 0, 'right'],
  ArrowUp: [0, -KEY_PIXELS, 'top'],
  ArrowDown: [0, KEY_PIXELS, 'bottom'],
};

/** Dockview's own has a button inside the tab, which a screen reader cannot reach. */
export function plainTab(): ITabRenderer {
  const element = make('span');
  return { element, init: ({ title }) => element.append(title) };
}

function focusTab({ group }: IDockviewPanel): void {
  group.element.querySelector<HTMLElement>('[role="tab"][aria-selected="true"]')?.focus();
}

function float(api: DockviewApi, panel: IDockviewPanel): void {
  const width = Panel.all.get(panel.id)?.wide ? 560 : 360;
  const world = byId('world').getBoundingClientRect();
  const offset = 24 * (1 + api.groups.filter((group) => group.api.location.type === 'floating').length);
  const x = clamp(world.left + offset, 0, api.width - width);
  api.addFloatingGroup(panel, { x, y: offset, width, height: Math.min(440, api.height - 2 * offset) });
}

/** They act on the panel that is in front. */
export function groupButtons(): IHeaderActionsRenderer {
  const element = make('div', { className: 'group-buttons' });
  let listeners: { dispose(): void }[] = [];
  return {
    element,
    init({ api, containerApi, group }): void {
      const front = (): Panel | undefined => Panel.all.get(group.activePanel?.id ?? '');
      const floats = (): boolean => api.location.type === 'floating';
      const toggle = (): void => {
        const panel = front() as Panel;
        if (floats()) {
          panel.close();
          panel.open();
        } else float(containerApi, group.activePanel as IDockviewPanel);
        focusTab(containerApi.getPanel(panel.name) as IDockviewPanel);
      };
      const shut = (): void => {
        front()?.close();
        if (group.activePanel) focusTab(group.activePanel);
        else byId('panels').focus();
      };
      const [move, close] = [button('', toggle, { className: 'icon' }), button('×', shut, { className: 'icon' })];
      const label = (): void => {
        move.textContent = floats() ? '⇥' : '❐';
        move.title = move.ariaLabel = `${floats() ? 'Dock' : 'Float'} ${front()?.title}`;
        close.title = close.ariaLabel = `Close ${front()?.title}`;
      };
      listeners = [api.onDidActivePanelChange(label), api.onDidLocationChange(label)];
      element.append(move, close);
      label();
    },
    dispose(): void {
      for (const listener of listeners) listener.dispose();
    },
  };
}

/** On a tab, Shift and an arrow resize its group, and with Alt too they move its panel. */
export function moveByKey(api: DockviewApi, event: KeyboardEvent): void {
  const tab = event.target as HTMLElement;
  if (tab.role !== 'tab' || !event.shiftKey || !Object.hasOwn(ARROWS, event.key)) return;
  const panel = api.panels.find(({ title }) => title === tab.ariaLabel) as IDockviewPanel;
  const [dx, dy, position] = ARROWS[event.key];
  const { width, height, location } = panel.group.api;
  event.preventDefault();
  event.stopPropagation();
  if (!event.altKey) panel.group.api.setSize(dx ? { width: width + dx } : { height: height + dy });
  else if (location.type === 'floating') {
    const frame = (tab.closest('.dv-resize-container') as HTMLElement).getBoundingClientRect();
    const dock = byId('dock').getBoundingClientRect();
    const [x, y] = [frame.left - dock.left + dx, frame.top - dock.top + dy];
    api.addFloatingGroup(panel.group, { x, y, width: frame.width, height: frame.height });
  } else panel.api.moveTo({ group: api.getPanel(WORLD)?.group, position });
  focusTab(panel);
}
