/** All that a laboratory has beside its sandbox, as plain values: what lies ahead, charts, trees and undo steps. */

import * as z from 'zod/mini';
import { InputError } from '../../../engine/base/errors.ts';
import { decode, encode } from '../../scenario/formats/packed.ts';
import { toPlain } from '../../scenario/formats/plain.ts';
import type { LogEntry } from '../../scenario/run-record.ts';
import type { Measures } from '../queries/measures.ts';
import type { Sandbox } from '../sandbox.ts';
import { Laboratory } from './laboratory.ts';
import type { Course, CutOff } from './undo-steps.ts';

const count = z.int().check(z.gte(0));
const bytes = z.instanceof(Uint8Array);
const cutOff = { commands: z.array(count), end: count, course: count };
/** Commands and courses are named by their places. The first commands are those of the sandbox's log. */
const PACKED = z.object({
  commands: z.array(z.looseObject({ at: count })),
  courses: z.array(z.object({ label: z.string(), seed: count, samples: bytes })),
  run: z.object(cutOff),
  ghosts: z.array(count),
  ghostsMade: count,
  joined: z.array(count),
  futures: z.array(z.object({ ...cutOff, of: count })),
  undone: z.array(z.object({ ...cutOff, first: count, tick: count, ghosts: z.array(count) })),
  family: z.array(z.object({ species: z.string(), nodes: bytes, dead: z.array(count) })),
  chosen: z.nullish(count),
});

export type PackedLaboratory = z.infer<typeof PACKED>;

/** Samples that have the same measures share one list of names. */
type Tables = { names: string[]; rows: unknown[][] }[];

const packedSamples = new WeakMap<Course, Uint8Array>();

function packSamples(course: Course): Uint8Array {
  const tables: Tables = [];
  for (const sample of packedSamples.has(course) ? [] : course.samples) {
    const [names, last] = [Object.keys(sample), tables.at(-1)];
    if (last?.names.join() === names.join()) last.rows.push(Object.values(sample));
    else tables.push({ names, rows: [Object.values(sample)] });
  }
  packedSamples.set(course, packedSamples.get(course) ?? encode(tables));
  return packedSamples.get(course) as Uint8Array;
}

function unpackSamples(packed: Uint8Array): Measures[] {
  return (decode(packed) as Tables).flatMap(({ names, rows }) =>
    rows.map((row) => Object.fromEntries(names.map((name, i) => [name, row[i]])) as Measures),
  );
}

/** Numbers things in the order in which they are first met. */
function numbering<T>(places: Map<T, number>): (thing: T) => number {
  return (thing) => places.get(thing) ?? places.set(thing, places.size).size - 1;
}

export function packLaboratory(lab: Laboratory): PackedLaboratory {
  const { timeline, steps, ghostsMade } = lab;
  const [commands, courses] = [new Map<LogEntry, number>(), new Map<Course, number>()];
  const [commandAt, courseAt] = [numbering(commands), numbering(courses)];
  const pack = (part: CutOff): PackedLaboratory['run'] => ({
    commands: part.commands.map(commandAt),
    end: part.end,
    course: courseAt(part.course),
  });
  const course = { ...lab.course, samples: timeline.history.samples };
  const run = pack({ commands: timeline.commands, end: timeline.end, course });
  const undone = steps.undone.map((one) => ({ ...one, ...pack(one), ghosts: one.ghosts.map(courseAt) }));
  const futures: PackedLaboratory['futures'] = [];
  // A future's commands are numbered on the way, so the loop comes to them too.
  for (const [command, of] of commands) {
    const future = steps.futures.get(command);
    if (future) futures.push({ ...pack(future), of });
  }
  const ghosts = lab.ghosts.map(courseAt);
  return {
    commands: [...commands.keys()].slice(timeline.applied),
    courses: [...courses.keys()].map((one) => ({ ...one, samples: packSamples(one) })) as PackedLaboratory['courses'],
    run,
    ghosts,
    ghostsMade,
    joined: [...commands].flatMap(([command, i]) => (steps.joined.has(command) ? [i] : [])),
    futures,
    undone,
    family: [...timeline.family.snapshot()].map(([species, { nodes, dead }]) => ({
      species,
      nodes: new Uint8Array(nodes.buffer),
      dead: [...dead],
    })),
    chosen: lab.watch.uid,
  };
}

/** The sandbox is as it was when the laboratory was packed. */
export function unpackLaboratory(sandbox: Sandbox, written: unknown): Laboratory {
  const { data: packed } = PACKED.safeParse(written);
  if (!packed) throw new InputError('its timeline is not as a save writes it');
  const log = sandbox.commandsFrom(0);
  const commands = [...log, ...packed.commands.map((entry) => toPlain(entry) as LogEntry)];
  const courses = packed.courses.map((one) => ({ ...one, samples: unpackSamples(one.samples) }));
  const unpack = (part: PackedLaboratory['run']): CutOff => ({
    commands: part.commands.map((i) => commands[i]),
    end: part.end,
    course: courses[part.course],
  });
  const run = unpack(packed.run);
  const family = new Map(
    packed.family.map(({ species, nodes, dead }) => [
      species,
      { nodes: new Float64Array(new Uint8Array(nodes).buffer), dead },
    ]),
  );
  const ahead = { log: run.commands.slice(log.length), tick: run.end };
  const lab = new Laboratory(sandbox, { ahead, samples: run.course.samples, family });
  lab.ghosts = packed.ghosts.map((i) => courses[i]);
  lab.ghostsMade = packed.ghostsMade;
  for (const i of packed.joined) lab.steps.joined.add(commands[i]);
  for (const future of packed.futures) lab.steps.futures.set(commands[future.of], unpack(future));
  lab.steps.undone = packed.undone.map((one) => ({
    ...one,
    ...unpack(one),
    ghosts: one.ghosts.map((i) => courses[i]),
  }));
  lab.watch.choose(packed.chosen ?? undefined);
  return lab;
}
