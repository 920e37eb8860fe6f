import { printable } from '../../scenario/problems.ts';

export type FaultKind = 'error' | 'budget' | 'memory' | 'stack' | 'proposal' | 'time';

/** Something that a script did wrong, before it is known whose script it is. */
export class Fault extends Error {
  readonly kind: FaultKind;
  readonly line: number | undefined;
  /** The part of a proposal that is at fault. */
  readonly key: string | undefined;

  constructor(kind: FaultKind, reason: string, line?: number, key?: string) {
    super(reason);
    this.kind = kind;
    this.line = line;
    this.key = key;
  }
}

export interface FaultSource {
  /** Its file's name, or such as "the script of user". */
  readonly script: string;
  readonly species: string;
  /** The creature, if it was running for one. */
  readonly uid?: number;
  readonly creature?: string;
  readonly tick: number;
}

/** A script failed. The tick has ended properly, and the world can be saved, mended and run on. */
export class ScriptError extends Error implements FaultSource {
  override name = 'ScriptError';
  readonly script: string;
  readonly species: string;
  readonly uid: number | undefined;
  readonly creature: string | undefined;
  readonly tick: number;
  readonly kind: FaultKind;
  readonly line: number | undefined;
  /** The message without the place. */
  readonly reason: string;

  constructor({ script, species, uid, creature, tick }: FaultSource, { kind, line, message }: Fault) {
    const who = uid === undefined ? species : `${species} ${creature ?? uid}`;
    super(printable(`${script}${line ? `, line ${line}` : ''}: ${message} (${who}, tick ${tick})`));
    this.script = script;
    this.species = species;
    this.uid = uid;
    this.creature = creature;
    this.tick = tick;
    this.kind = kind;
    this.line = line;
    this.reason = message;
  }
}
