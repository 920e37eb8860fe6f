/** Where the panels stand before the user moves any. */

export const WORLD = 'world';
export const ARRANGEMENTS = {
  Watch: 'The world, with its introduction and main knobs',
  Tune: 'Every control, with charts of what it does',
  Build: 'Make species, scenarios and scripts',
  Analyse: 'Charts, the family tree and experiments',
} as const;
export type Arrangement = keyof typeof ARRANGEMENTS;

/** Panels that share a place as tabs, with the first in front. */
export interface Tabs {
  readonly panels: readonly string[];
  /** Of the column's height. Those without one divide what is left. */
  readonly share?: number;
}

export interface Column {
  readonly groups: readonly Tabs[];
  /** Of the window's width. The world's column has none, and gets what is left. */
  readonly share?: number;
}

/** What a scenario asks to have in sight. */
export interface Wanted {
  readonly panels: readonly string[];
  /** It offers only the controls and panels that it lists. */
  readonly exhibit: boolean;
}

const world: Column = { groups: [{ panels: [WORLD] }] };
const population: Tabs = { panels: ['population'], share: 0.36 };

function watch({ panels, exhibit }: Wanted, isWide: (name: string) => boolean): Column[] {
  const [wide, narrow] = [panels.filter(isWide), panels.filter((name) => !isWide(name))];
  const left = wide.length > 0 ? [{ share: 0.35, groups: [{ panels: wide }] }] : [];
  const inspector = narrow.includes('inspector') ? [] : ['inspector'];
  if (exhibit) {
    const words = { share: 0.24, groups: [{ panels: ['about'], share: 0.42 }, { panels: ['controls'] }] };
    if (narrow.length === 0 && wide.length > 0)
      return [...left, world, { ...words, groups: [words.groups[0], { panels: ['controls', 'population'] }] }];
    const charts =
      narrow.length > 0 ? [{ panels: [...narrow, ...inspector] }, population] : [population, { panels: inspector }];
    return [...left, words, world, { share: 0.24, groups: charts }];
  }
  if (narrow.length === 0)
    return [...left, world, { share: 0.26, groups: [{ panels: ['about', 'controls', 'inspector'] }, population] }];
  return [
    ...left,
    { share: 0.24, groups: [{ panels: ['about', 'controls'] }] },
    world,
    { share: 0.26, groups: [{ panels: [...narrow, 'population', ...inspector] }] },
  ];
}

/** From left to right. */
export function columnsOf(arrangement: Arrangement, wanted: Wanted, isWide: (name: string) => boolean): Column[] {
  switch (arrangement) {
    case 'Watch':
      return watch(wanted, isWide);
    case 'Tune':
      return [
        { share: 0.28, groups: [{ panels: ['controls'] }] },
        world,
        { share: 0.25, groups: [{ panels: ['charts', 'inspector', 'about'] }, population] },
      ];
    case 'Build':
      return [
        { share: 0.39, groups: [{ panels: ['builder', 'editor', 'script'] }] },
        world,
        { share: 0.24, groups: [{ panels: ['inspector', 'controls', 'evaluate'] }, population] },
      ];
    case 'Analyse':
      return [
        { groups: [{ panels: [WORLD] }, population] },
        { share: 0.28, groups: [{ panels: ['charts', 'inspector', 'diets'] }] },
        { share: 0.34, groups: [{ panels: ['tree', 'experiment', 'compare', 'arena', 'web'] }] },
      ];
  }
}
