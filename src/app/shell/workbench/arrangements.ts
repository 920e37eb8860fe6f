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

/** The first two of a scenario's narrow panels are in sight at once, and the rest are tabs. */
function watch({ panels, exhibit }: Wanted, isWide: (name: string) => boolean): Column[] {
  const wide = panels.filter(isWide);
  const [first, ...others] = panels.filter((name) => !isWide(name));
  const left = wide.length > 0 ? [{ share: 0.35, groups: [{ panels: wide }] }] : [];
  const spare = ['population', 'inspector'].filter((name) => !panels.includes(name));
  const words = exhibit
    ? [{ panels: ['about'], share: 0.42 }, { panels: ['controls'] }]
    : [{ panels: ['about', 'controls'] }];
  if (first === undefined && !exhibit)
    return [...left, world, { share: 0.26, groups: [{ panels: ['about', 'controls', 'inspector'] }, population] }];
  // A wide panel leaves room for one more column only.
  if (wide.length > 0) {
    const tabs = { panels: [...panels.filter((name) => !isWide(name)), ...spare] };
    return [...left, { groups: [{ panels: [WORLD] }, { ...tabs, share: 0.4 }] }, { share: 0.24, groups: words }];
  }
  const right =
    first === undefined
      ? [population, { panels: ['inspector'] }]
      : others.length === 0
        ? [{ panels: [first, ...spare] }]
        : [{ panels: [first] }, { panels: [...others, ...spare] }];
  return [{ share: 0.24, groups: words }, world, { share: 0.26, groups: right }];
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
