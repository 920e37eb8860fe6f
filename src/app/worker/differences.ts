/** How the two sides of a forked run differ at the tick on show. It is loaded only when wanted. */
import { type Json, sameJson } from '../../../engine/base/json.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import type { LogEntry } from '../../scenario/run-record.ts';
import type { Differences } from './protocol.ts';

const MOST_LETTERS = 60;

/** A parameter that follows a knob would only repeat it. */
function valuesOf({ seed, knobs, parameters, settings }: Sandbox): Map<string, Json | undefined> {
  const controls = [...knobs, ...parameters.filter(({ knob }) => knob === undefined)];
  return new Map([
    ['seed', seed],
    ...Object.entries(settings),
    ...controls.map(({ name, value }) => [name, value] as const),
  ]);
}

function textOf(value: Json | undefined): string {
  const text = value === undefined ? 'not set' : typeof value === 'string' ? value : JSON.stringify(value);
  return text.length > MOST_LETTERS ? `${text.slice(0, MOST_LETTERS)}…` : text;
}

function changedValues(a: Sandbox, b: Sandbox): Differences['changes'] {
  const sides = [valuesOf(a), valuesOf(b)];
  return [...new Set(sides.flatMap((values) => [...values.keys()]))].flatMap((name) => {
    const [first, second] = sides.map((values) => values.get(name));
    return sameJson(first, second) ? [] : [[name, textOf(first), textOf(second)] as const];
  });
}

/** The commands since the logs parted, counted by kind. */
function changedCommands(a: Sandbox, b: Sandbox, withSets: boolean): Differences['changes'] {
  const logs = [a.commandsFrom(0), b.commandsFrom(0)];
  const parted = logs[0].findIndex((entry, i) => !sameJson(entry, logs[1][i]));
  const kindOf = ({ at: _at, ...command }: LogEntry): string => Object.keys(command)[0];
  const kinds = logs.map((log) => log.slice(parted < 0 ? logs[0].length : parted).map(kindOf));
  return [...new Set(kinds.flat())]
    .filter((kind) => withSets || kind !== 'set')
    .map((kind) => {
      const [first, second] = kinds.map((own) => String(own.filter((one) => one === kind).length));
      return [`${kind} commands`, first, second];
    });
}

export function differencesOf(a: Sandbox, b: Sandbox): Differences {
  const values = changedValues(a, b);
  // Where no value differs now, one that did may be why the sides do.
  const commands = changedCommands(a, b, values.length === 0);
  return { changes: [...values, ...commands], measures: [a.measure(), b.measure()] };
}
