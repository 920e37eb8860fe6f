/** The parts of a look that are formulas. They only look, so they are worked out as a picture is drawn. */

import { Look } from '../../../components/appearance/look.ts';
import { isColour, parseColour } from '../../../engine/base/colour.ts';
import type { Quantity } from '../../../engine/define/trait.ts';
import { ranking, showing } from '../../../engine/define/variable.ts';
import type { Species } from '../../../engine/ecs/species.ts';
import type { World } from '../../../engine/ecs/world.ts';
import type { Program } from '../../../engine/language/program.ts';
import { readerOf } from '../../../engine/language/run/reader.ts';
import { allowedBy } from '../../../engine/run/own-values.ts';
import { rangeOf } from '../../../engine/state/named-values.ts';

type Reader<Value> = (entity: number) => Value;

/** Each method gives the plain value where there is no formula, and for any creature that its formula fails for. */
export class LookFormulas {
  private readonly world: World;
  private readonly species: Species;
  private readonly programs: ReadonlyMap<string, Program>;

  constructor(world: World, species: Species) {
    this.world = world;
    this.species = species;
    this.programs = new Map(
      species.makeup.formulas.filter(({ trait }) => trait === Look).map(({ key, program }) => [key, program]),
    );
  }

  has(key: keyof typeof Look.params): boolean {
    return this.programs.has(key);
  }

  number(key: 'size' | 'opacity' | 'fullAt', plain: number): Reader<number> {
    const allowed = allowedBy(Look.params[key]);
    return this.reader(key, plain, allowed);
  }

  shape(plain: string): Reader<string> {
    const word = this.words('shape');
    return this.reader('shape', plain, word);
  }

  colour<Plain extends number | undefined>(key: 'colour' | 'towards' | 'rim', plain: Plain): Reader<number | Plain> {
    const word = this.words(key);
    return this.reader<number | Plain>(key, plain, (code) => (isColour(word(code)) ? parseColour(word(code)) : plain));
  }

  /** Numbers run from 0 to 1, or further if any creature's does. */
  colourBy(): Quantity | undefined {
    const type = this.programs.get('colourBy')?.root.type;
    if (!type) return undefined;
    if (type.is === 'choice')
      return { read: this.reader('colourBy', 0, ranking({ kind: 'choice', choices: type.words })), labels: type.words };
    const [low, high] = rangeOf(this.species.living(), this.reader('colourBy', 0, Number));
    return { read: this.reader('colourBy', 0, Number), range: [Math.min(0, low), Math.max(1, high)] };
  }

  private words(key: string): (code: number) => string {
    const show = showing({ kind: 'choice', choices: this.programs.get(key)?.root.type.words });
    return (code) => String(show(code));
  }

  private reader<Value>(key: string, plain: Value, convert: (result: number) => Value): Reader<Value> {
    const program = this.programs.get(key);
    if (!program) return () => plain;
    const read = readerOf(this.world, program, this.species.members.length);
    return (entity) => {
      const result = read(entity);
      return result === undefined ? plain : convert(result);
    };
  }
}
