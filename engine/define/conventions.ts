import { flag, type Param } from './params.ts';

/** Choices that hold throughout one scenario file. A parameter that follows one takes its default from there. */
export const CONVENTIONS = {
  barriersHold:
    'Nothing slips between the corners of walls, jumps a thin barrier or reaches through one, and solid walkers keep one to a tile',
  fairTies: 'Ties, and choices between left and right, go by lot',
  fairHeredity: 'Inheritance favours no parent and no place in the genome, and mutation no direction',
  exactPlacing:
    'Shapes wrap round a torus and keep their symmetry, a count that fits is placed in full, and a guest keeps to its region',
  matchTiles: "A named include is scaled so that its tiles match its host's",
  neverDies: 'With `dies: never`, one that is eaten is left empty and lives on',
  bornWithBelongings: "A spawned child starts with its species' memory and inventory",
  singleEscape: 'In a scheduled `set`, `$$` stands for a leading `$`, as it does everywhere else',
  knownChart: 'A `view.chart` that names no measure is refused, and not only warned of',
} as const;

export type Convention = keyof typeof CONVENTIONS;
export type Conventions = Readonly<Record<Convention, boolean>>;

export function allConventions(held: boolean): Conventions {
  return Object.fromEntries(Object.keys(CONVENTIONS).map((name) => [name, held])) as Conventions;
}

/** A switch that is on wherever its file keeps the convention. It is in the hash only while it is on. */
export function conventionSwitch(convention: Convention, about: string = CONVENTIONS[convention]): Param<boolean> {
  return { ...flag({ default: true, about }), convention };
}
