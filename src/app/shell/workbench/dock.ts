import {
  createDockview,
  type DockviewApi,
  type DockviewGroupPanel,
  type IContentRenderer,
  type IDockviewPanel,
  type SerializedDockview,
} from 'dockview';
import { byId, make } from '../dom.ts';
import { Panel, type PanelHost } from '../panel.ts';
import { readPreference, writePreference } from '../preferences.ts';
import { type Column, WORLD } from './arrangements.ts';
import { layoutOf, panelState } from './dock-layout.ts';
import { groupButtons, moveByKey, plainTab } from './group-controls.ts';

const [NARROW, WIDE, LEAST_WORLD] = [340, 520, 420];

/** Dockview takes what is out of sight out of the document, so it gets a slot, which holds the panel while on show. */
function slotFor(name: string): IContentRenderer {
  const element = make('div', { className: 'slot' });
  if (name === WORLD) {
    const world = byId('world-panel');
    const dispose = (): void => byId('workspace').prepend(world);
    return { element, init: () => element.append(world), dispose };
  }
  const panel = Panel.all.get(name);
  if (!panel) throw new Error(`There is no panel called ${name}`);
  const hide = (): void => panel.takeFrom(element);
  return { element, init: () => undefined, onShow: () => panel.showIn(element), onHide: hide, dispose: hide };
}

const holds = (group: DockviewGroupPanel, name: string): boolean => group.panels.some(({ id }) => id === name);

/** Panels round the world as tabs, splits and floating windows. */
export class Dock implements PanelHost {
  private readonly api: DockviewApi;
  /** What the layout on show is remembered as, if it is. */
  private key: string | undefined;

  constructor() {
    const element = byId('dock');
    this.api = createDockview(element, {
      theme: { name: 'ecotone', className: 'dockview-theme-dark' },
      createComponent: ({ id }) => slotFor(id),
      defaultTabComponent: 'plain',
      createTabComponent: plainTab,
      createRightHeaderActionComponent: groupButtons,
      floatingGroupBounds: 'boundedWithinViewport',
      floatingGroupDragHandle: 'tabbar',
      dndStrategy: 'pointer',
      // Its list of them takes no keys. The Panels menu has them all.
      disableTabsOverflowList: true,
    });
    this.api.onDidLayoutChange(() => this.remember());
    element.addEventListener('keydown', (event) => moveByKey(this.api, event), { capture: true });
  }

  /** Shows what is remembered under `key`, or else the columns. */
  load(columns: readonly Column[], key?: string): void {
    const { api } = this;
    const { clientWidth, clientHeight } = byId('dock');
    const stored = key && readPreference(key);
    this.clear();
    api.layout(clientWidth, clientHeight);
    if (!stored || !this.restore(stored as SerializedDockview))
      api.fromJSON(layoutOf(columns, clientWidth, clientHeight));
    this.key = key;
  }

  /** Forgets where the user has put the panels. */
  forget(): void {
    if (this.key) writePreference(this.key, null);
    this.key = undefined;
  }

  clear(): void {
    this.remember();
    this.key = undefined;
    this.api.clear();
  }

  open(panel: Panel, keep?: Panel): void {
    const docked = this.api.getPanel(panel.name) ?? this.add(panel);
    const { group } = docked;
    if (keep?.showing && holds(group, keep.name)) {
      const other = this.columns().find((one) => one !== group && !holds(one, 'population'));
      docked.api.moveTo(other ? { group: other } : { group, position: 'bottom' });
    }
    if (!panel.showing) docked.api.setActive();
    if (panel.wide && docked.group.api.location.type === 'grid') this.widen(docked.group);
  }

  close({ name }: Panel): void {
    this.api.getPanel(name)?.api.close();
  }

  private get world(): DockviewGroupPanel {
    return (this.api.getPanel(WORLD) as IDockviewPanel).group;
  }

  /** The docked groups of panels, from the right. */
  private columns(): DockviewGroupPanel[] {
    const left = ({ element }: DockviewGroupPanel): number => element.getBoundingClientRect().left;
    return this.api.groups
      .filter((group) => group !== this.world && group.api.location.type === 'grid')
      .sort((a, b) => left(b) - left(a) || b.height - a.height);
  }

  /** It joins others of its kind. A wide one gets a column of its own if that leaves enough of the world. */
  private add({ name, wide }: Panel): IDockviewPanel {
    const groups = this.columns().filter((group) => group.size > 1 || !holds(group, 'population'));
    const ofWide = groups.find((group) => group.panels.some(({ id }) => Panel.all.get(id)?.wide));
    const narrow = groups.find((group) => group !== ofWide);
    const home = wide ? (ofWide ?? (this.world.width < WIDE + LEAST_WORLD ? narrow : undefined)) : narrow;
    const options = { ...panelState(name), component: name };
    if (home) return this.api.addPanel({ ...options, position: { referenceGroup: home }, inactive: true });
    const widths = groups.map(({ width }) => width);
    const position = { direction: wide ? 'left' : 'right' } as const;
    const added = this.api.addPanel({ ...options, position, initialWidth: wide ? WIDE : NARROW });
    // Dockview shares the width out afresh, and only the world should give way.
    for (const [i, group] of groups.entries()) group.api.setSize({ width: widths[i] });
    return added;
  }

  private widen(group: DockviewGroupPanel): void {
    const width = Math.min(WIDE, group.width + this.world.width - LEAST_WORLD);
    if (width > group.width) group.api.setSize({ width });
  }

  /** One that is damaged, or that names a panel which this release lacks, is passed over. */
  private restore(layout: SerializedDockview): boolean {
    try {
      this.api.fromJSON(layout);
    } catch {
      return false;
    }
    return this.api.getPanel(WORLD) !== undefined;
  }

  private remember(): void {
    if (this.key && this.api.width > 0) writePreference(this.key, this.api.toJSON());
  }
}
