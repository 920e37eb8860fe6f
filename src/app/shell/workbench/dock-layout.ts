/** An arrangement in the form that dockview loads. */

import { type GroupviewPanelState, Orientation, type SerializedDockview } from 'dockview';
import { Panel } from '../panel.ts';
import { type Column, WORLD } from './arrangements.ts';

export const LEAST_WIDTH = 240;

export function panelState(id: string): GroupviewPanelState & { title: string } {
  const title = Panel.all.get(id)?.title ?? 'World';
  return { id, title, contentComponent: id, minimumWidth: LEAST_WIDTH, minimumHeight: 110 };
}

function sizes(parts: readonly { share?: number }[], whole: number): number[] {
  const left = parts.reduce((rest, { share = 0 }) => rest - share, 1);
  const unsized = parts.filter(({ share }) => share === undefined).length;
  return parts.map(({ share = left / unsized }) => Math.round(share * whole));
}

export function layoutOf(columns: readonly Column[], width: number, height: number): SerializedDockview {
  const exists = (name: string): boolean => name === WORLD || Panel.all.has(name);
  const data = sizes(columns, width).map((size, x) => ({
    type: 'branch' as const,
    size,
    data: sizes(columns[x].groups, height).map((size, y) => {
      const views = columns[x].groups[y].panels.filter(exists);
      const fixed = views[0] === WORLD ? { locked: true, hideHeader: true } : {};
      return { type: 'leaf' as const, size, data: { id: `${x}.${y}`, views, activeView: views[0], ...fixed } };
    }),
  }));
  const names = data.flatMap((column) => column.data.flatMap((group) => group.data.views));
  return {
    grid: { root: { type: 'branch', data }, width, height, orientation: Orientation.HORIZONTAL },
    panels: Object.fromEntries(names.map((name) => [name, panelState(name)])),
  };
}
