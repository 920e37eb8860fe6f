import type { World } from '../../../engine/ecs/world.ts';
import type { FieldLayer } from '../../../engine/space/field-layer.ts';
import { colouringOf, TOP_SHADE } from './fields.ts';

/** From low to high. It leaves out #, which is a wall. */
const DENSITIES = [...' .:-=+*%@'];

/** The first choice is blank. Each other has the first of its letters that is not taken, or else a digit. */
function marksOfChoices(choices: readonly string[]): string[] {
  const marks = [' '];
  for (const word of choices.slice(1))
    marks.push([...`${word}123456789`].find((mark) => /[\p{L}\p{N}]/u.test(mark) && !marks.includes(mark)) ?? '?');
  return marks;
}

/** A field's character for each tile, which is a space where there is nothing to show. */
export function fieldMarks(world: World, field: FieldLayer): (tile: number) => string {
  const marks = field.spec.choices ? marksOfChoices(field.spec.choices) : DENSITIES;
  const shades = colouringOf(world, field).shades();
  return (tile) => marks[Math.round((Math.max(0, shades[tile] - 1) / (TOP_SHADE - 1)) * (marks.length - 1))];
}

/** A line that says what a field's characters stand for. */
export function marksKey(world: World, field: FieldLayer): string {
  const { name, choices } = field.spec;
  const { labels, range = [0, 1] } = colouringOf(world, field).key;
  const [low, high] = labels ?? range.map((end) => Number(end.toPrecision(3)));
  if (!choices) return `${name}: "${[...DENSITIES].join('')}" from ${low} to ${high}`;
  const marks = marksOfChoices(choices);
  return `${name}: ${choices.map((word, i) => `"${marks[i]}" ${word}`).join(', ')}`;
}
