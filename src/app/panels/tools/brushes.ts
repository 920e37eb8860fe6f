/** The commands that a stroke of each brush comes to. */
import type { JsonRecord } from '../../../../engine/base/json.ts';
import type { ShownValue } from '../../../../engine/define/variable.ts';
import type { SpeciesSummary } from '../../../sandbox/view.ts';
import type { Command } from '../../../scenario/command-types.ts';

export type Tile = readonly [column: number, row: number];

export interface Stroke {
  readonly from: Tile;
  readonly to: Tile;
  /** Tiles taken in on every side. */
  readonly margin: number;
  readonly erases: boolean;
  /** The species, the scent or the field that the brush holds. */
  readonly paint: string;
  /** What a field is set to. */
  readonly value: ShownValue;
  readonly species: readonly SpeciesSummary[];
}

const areaOf = ({ from, to, margin }: Stroke): JsonRecord => ({ path: [from, to], margin });
const removal = (stroke: Stroke, names: readonly string[]): Command => ({
  remove: { species: names.map((name) => `/${name}`), in: areaOf(stroke) },
});

function food(stroke: Stroke): Command {
  const { paint, erases, margin, species } = stroke;
  if (erases) return removal(stroke, [paint]);
  const amount: JsonRecord = species.some(({ name, onTiles }) => name === paint && onTiles)
    ? { fill: true, topUp: true }
    : { count: 1 + 2 * margin };
  return { place: { species: paint, in: areaOf(stroke), ...amount } };
}

export const BRUSHES: Readonly<Record<string, (stroke: Stroke) => Command>> = {
  wall: (stroke) => (stroke.erases ? { open: areaOf(stroke) } : { wall: { ...areaOf(stroke), joined: true } }),
  food,
  scent: (stroke) => ({ scent: { name: stroke.paint, strength: stroke.erases ? 0 : 255, in: areaOf(stroke) } }),
  field: (stroke) => ({ field: { name: stroke.paint, value: stroke.value, in: areaOf(stroke) } }),
  remove: (stroke) =>
    removal(
      stroke,
      stroke.species.filter(({ mobile }) => mobile).map(({ name }) => name),
    ),
};
