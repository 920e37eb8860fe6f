import { transfer } from 'comlink';
import type { Value } from '../../../sandbox/queries/expressions.ts';
import type { Range } from '../../../sandbox/queries/formulas.ts';
import type { Measures } from '../../../sandbox/queries/measures.ts';
import type { PointedAt } from '../../../sandbox/queries/pointing.ts';
import type { TileValues } from '../../../sandbox/queries/tile-values.ts';
import type { FrameRequest } from '../../../sandbox/render/frame.ts';
import { rasterise } from '../../../sandbox/render/raster.ts';
import type { LogEntry } from '../../../scenario/run-record.ts';
import type { OpenRun } from '../open-run.ts';
import type { CreatureDetails, MeasureLine, OwnMeasureLine, TimelineMark } from '../protocol.ts';

const CLOSE_UP_PIXELS = 140;
const MOST_MARKS = 200;
const TIMING_MILLISECONDS = 2000;

function labelOf({ at: _at, ...command }: LogEntry): string {
  if ('execute' in command) return String(command.execute.do).slice(0, 80);
  if (!('set' in command)) return Object.keys(command)[0];
  return Object.entries(command.set)
    .map(([name, value]) => `${name} = ${JSON.stringify(value)}`)
    .join(', ')
    .slice(0, 80);
}

/** What the panels ask for while they are on show. None of it changes the run. */
export class QueryApi {
  private readonly openRun: OpenRun;
  private timed = new Map<string, { milliseconds: number; ticks: number }>();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(openRun: OpenRun) {
    this.openRun = openRun;
  }

  pointedAt(x: number, y: number, tolerance: number): PointedAt {
    return this.openRun.sandbox.pointedAt(x, y, tolerance);
  }

  measures(): Measures {
    return this.openRun.sandbox.measure();
  }

  /** Of every species that has the measure, over each of the project's courses. */
  lines(measure: string): MeasureLine[] {
    const { lab, other } = this.openRun.project;
    const species = Object.keys({ ...lab.sandbox.counts(), ...other?.lab.sandbox.counts() });
    return this.linesOf(species, (name) => `${name}.${measure}`).map(([name, line]) => ({ ...line, species: name }));
  }

  /** The same, of measures by their whole names. */
  ownLines(measures: readonly string[]): OwnMeasureLine[] {
    return this.linesOf(measures, (name) => name).map(([measure, line]) => ({ ...line, measure }));
  }

  tileValuesAt(x: number, y: number): TileValues | undefined {
    return this.openRun.sandbox.tileValuesAt(x, y);
  }

  formulaRanges(): Record<string, Range> {
    return this.openRun.sandbox.formulaRanges();
  }

  /** For the world, or for the chosen creature. */
  evaluate(expression: string, onChosen: boolean): Value {
    return this.openRun.sandbox.evaluate(expression, onChosen ? this.openRun.chosen : undefined);
  }

  quantities(species: string): string[] {
    return species in this.openRun.sandbox.counts() ? this.openRun.sandbox.quantities(species) : [];
  }

  /** The quantities of all the species that move, or have variables or rules. */
  colourings(): string[] {
    return this.openRun.isOpen
      ? this.openRun.sandbox.species.flatMap(({ name, mobile, traits }) =>
          mobile || ['vars', 'genes', 'rules'].some((trait) => traits.includes(trait)) ? this.quantities(name) : [],
        )
      : [];
  }

  /** Once the creature has gone, the close-up stays on the spot where it was. */
  chosen(drawing: Pick<FrameRequest, 'hidden' | 'shown' | 'colourBy' | 'light'>): CreatureDetails | undefined {
    const { lab, sandbox } = this.openRun;
    const inspection = lab.watch.read(sandbox);
    if (!inspection) return undefined;
    const { x, y, radius } = inspection.agent;
    const side = Math.max(11 * sandbox.tiles.tileSize, 8 * radius);
    const [view, scale] = [{ x: x - side / 2, y: y - side / 2, width: side, height: side }, CLOSE_UP_PIXELS / side];
    const closeUp = rasterise(sandbox.frame({ ...drawing, view, scale }), scale, view);
    return transfer({ ...inspection, closeUp }, [closeUp.data.buffer]);
  }

  /** The commands, with those that would fall on one spot of the timeline as one. */
  marks(): TimelineMark[] {
    const { commands, end } = this.openRun.lab.timeline;
    const bySpot = new Map<number, TimelineMark>();
    for (const entry of commands) {
      const spot = Math.floor((entry.at / (end + 1)) * MOST_MARKS);
      const [known, label] = [bySpot.get(spot), labelOf(entry)];
      if (!known) bySpot.set(spot, { tick: entry.at, label });
      else if (known.label !== label && !known.label.endsWith('…'))
        bySpot.set(spot, { ...known, label: `${known.label}, …` });
    }
    return [...bySpot.values()];
  }

  /** Each system's milliseconds a tick since the last call. Timing slows a run, so it stops when the calls do. */
  costs(): Record<string, number> {
    const { sandbox } = this.openRun;
    const costs = [...this.timed].map(([system, { milliseconds, ticks }]) => [system, milliseconds / ticks]);
    const timed: typeof this.timed = new Map();
    this.timed = timed;
    sandbox.time((system, run) => {
      const total = timed.get(system) ?? { milliseconds: 0, ticks: 0 };
      const before = performance.now();
      run();
      total.milliseconds += performance.now() - before;
      total.ticks++;
      timed.set(system, total);
    });
    clearTimeout(this.timer);
    this.timer = setTimeout(() => sandbox.time(undefined), TIMING_MILLISECONDS);
    return Object.fromEntries(costs);
  }

  private linesOf(names: readonly string[], keyOf: (name: string) => string): [string, Omit<MeasureLine, 'species'>][] {
    const { courses, lab } = this.openRun.project;
    return courses.flatMap(({ label, side, samples }, i) => {
      const ticks = Float64Array.from(samples, ({ tick }) => tick);
      return names.flatMap((name): ReturnType<QueryApi['linesOf']> => {
        const key = keyOf(name);
        if (!samples.some((sample) => key in sample)) return [];
        const values = Float64Array.from(samples, ({ [key]: value }) =>
          typeof value === 'number' ? value : Number.NaN,
        );
        return [[name, { comparison: i > 0 && !side ? label : undefined, side, now: lab.tick, ticks, values }]];
      });
    });
  }
}
