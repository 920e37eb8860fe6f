/** Compiles scripts to images of the machine, and makes calls into them within a budget. */
import { grouped, LIMITS } from '../../../engine/base/limits.ts';
import { ENTRIES, GUEST, HEAD, LONGEST_LINE, ROW, ROWS, SERVICES } from './guest.ts';
import { type Image, Machine } from './machine.ts';
import { Fault } from './script-error.ts';

/** QuickJS asks whether to stop once in this many steps. */
const STEPS_PER_POLL = 10_000;
/** A script that swallows the order to stop, as an async function can, is unwound by force after this many more. */
const POLLS_OF_GRACE = 10;
const TOP_LEVEL_BUDGET = 10_000_000;
/** It must run out before the host's own stack does, which in a Chromium worker is at a little over twice this. */
const STACK_BYTES = 64_000;
const STRICT_MODE = 8;
const IMAGE_CACHE_BYTES = 128_000_000;

/** One user of the machine: what its calls are answered by, and where its state waits while another has the machine. */
export interface MachineUser {
  readonly services: Readonly<Record<(typeof SERVICES)[number], (text: string) => string | undefined>>;
  image: Image;
  /** It will call again, so what it has done so far must be kept. */
  readonly returning: boolean;
}

export interface Program {
  readonly image: Image;
  /** What its top level wrote to the console, and advice on its text. */
  readonly lines: readonly string[];
}

export class Interpreter {
  /** Shared with the guest. */
  readonly numbers: Float64Array;
  /** The state before any script. */
  readonly blank: Image;
  private readonly machine: Machine;
  private readonly context: number;
  private readonly entries: readonly number[];
  /** Room for the addresses of a call's arguments. */
  private readonly argv: Uint32Array;
  /** By source, least recently used first. */
  private readonly programs = new Map<string, Program>();
  private user: MachineUser | undefined;
  private pollsLeft = 0;

  private constructor(machine: Machine) {
    const { c, bytes } = machine;
    this.machine = machine;
    machine.listen({ call: (id, argv) => this.serve(id, argv), shouldStop: () => this.poll() });
    const runtime = c._QTS_NewRuntime();
    c._QTS_RuntimeSetMaxStackSize(runtime, STACK_BYTES);
    const context = c._QTS_NewContext(runtime, 0);
    this.context = context;
    const [count, arity] = [HEAD + ROWS * ROW, 1 + SERVICES.length];
    this.numbers = new Float64Array(bytes.buffer, c._malloc(8 * count), count).fill(0);
    this.argv = new Uint32Array(bytes.buffer, c._malloc(4 * arity), arity);
    const services = SERVICES.map((name, id) =>
      machine.withText(name, (text) => c._QTS_NewFunction(context, text, 1, 0, id + 1)),
    );
    const buffer = c._QTS_NewArrayBuffer(context, this.numbers.byteOffset, this.numbers.byteLength);
    const entries = this.invoke(this.evaluate(GUEST, 'ecotone'), [buffer, ...services]);
    this.entries = ENTRIES.map((_, i) => c._QTS_GetPropNumber(context, entries, i));
    c._QTS_RuntimeEnableInterruptHandler(runtime);
    this.blank = machine.capture();
  }

  static async load(): Promise<Interpreter> {
    return new Interpreter(await Machine.load());
  }

  get cutOff(): boolean {
    return this.machine.busy;
  }

  /** `build` is asked only for a script that has not been seen lately. */
  program(source: string, build: () => Program): Program {
    const known = this.programs.get(source);
    const program = known ?? build();
    this.programs.delete(source);
    if (!known) this.makeRoom();
    this.programs.set(source, program);
    return program;
  }

  /** Runs a script's top level for a user whose image is the blank one. Throws a Fault. */
  compile(user: MachineUser, source: string): Image {
    this.occupy(user);
    this.guarded(TOP_LEVEL_BUDGET, () => this.evaluate(source, 'script'), false);
    this.call('adopt', TOP_LEVEL_BUDGET);
    return this.machine.capture();
  }

  /** Must come before anything is written to `numbers`. */
  occupy(user: MachineUser): void {
    if (this.user === user) return;
    if (this.user?.returning) this.user.image = this.machine.capture();
    this.machine.restore(user.image);
    this.user = user;
  }

  /** Throws a Fault, after which the user must not call again. */
  call(entry: (typeof ENTRIES)[number], budget: number, text?: string): string | undefined {
    const target = this.entries[ENTRIES.indexOf(entry)];
    return this.guarded(budget, () => this.invoke(target, text === undefined ? [] : [this.newText(text)]), true);
  }

  private guarded(budget: number, work: () => number, wantsText: boolean): string | undefined {
    const { machine, context } = this;
    const overBudget = (line?: number): Fault =>
      new Fault('budget', `it used up its budget of ${grouped(budget)} steps; is there an endless loop?`, line);
    const outOfMemory = (line?: number): Fault =>
      new Fault('memory', `it ran out of memory; scripts have ${LIMITS.scriptHeapBytes >> 20} MiB`, line);
    const tooDeep = (line?: number): Fault =>
      new Fault('stack', 'it ran out of stack; is there endless recursion?', line);
    this.pollsLeft = Math.ceil(budget / STEPS_PER_POLL);
    try {
      return machine.enter(() => {
        const result = work();
        const error = machine.c._QTS_ResolveException(context, result);
        const [spent, exhausted] = [this.pollsLeft < 0, machine.exhausted];
        if (!error && !spent && !exhausted) return wantsText ? this.takeText(result) : undefined;
        const [message, line, badProposal, key] = error ? this.explain(error) : [];
        if (exhausted) throw outOfMemory(line);
        if (spent) throw overBudget(line);
        if (/^(Internal|Syntax)Error: stack overflow/.test(message ?? '')) throw tooDeep(line);
        const reason = message ?? 'it threw something that cannot be shown';
        throw new Fault(badProposal ? 'proposal' : 'error', reason, line, key);
      });
    } catch (error) {
      if (error instanceof Fault) throw error;
      if (machine.exhausted) throw outOfMemory();
      if (this.pollsLeft < 0) throw overBudget();
      // Some built-ins recurse on the host's stack faster than on the machine's.
      if (error instanceof RangeError) throw tooDeep();
      throw new Fault('error', `it broke the script engine (${String(error)})`);
    }
  }

  private explain(error: number): [message?: string, line?: number, badProposal?: boolean, key?: string] {
    const { exhausted } = this.machine;
    this.pollsLeft = POLLS_OF_GRACE;
    this.machine.exhausted = false;
    try {
      const text = this.takeText(this.invoke(this.entries[ENTRIES.indexOf('explain')], [error]));
      const [message, line, badProposal, key] = JSON.parse(text ?? '');
      return [
        String(message).slice(0, LONGEST_LINE),
        Number(line) || undefined,
        badProposal === true,
        typeof key === 'string' ? key : undefined,
      ];
    } catch {
      return [];
    } finally {
      this.machine.exhausted ||= exhausted;
    }
  }

  private poll(): boolean {
    if (--this.pollsLeft < -POLLS_OF_GRACE) throw new Error('unwound');
    return this.pollsLeft < 0 || this.machine.exhausted;
  }

  private serve(id: number, argv: number): number {
    const name = SERVICES[id - 1];
    const takesText = name === 'detail' || name === 'log';
    const text = takesText ? this.textOf(this.machine.c._QTS_ArgvGetJSValueConstPointer(argv, 0)) : '';
    const answer = this.user?.services[name](text);
    return answer === undefined ? 0 : this.newText(answer);
  }

  private evaluate(source: string, name: string): number {
    const { machine, context } = this;
    return machine.withText(source, (text, length) =>
      machine.withText(name, (file) => machine.c._QTS_Eval(context, text, length, file, 0, STRICT_MODE)),
    );
  }

  private invoke(target: number, values: readonly number[]): number {
    const { c } = this.machine;
    this.argv.set(values);
    const result = c._QTS_Call(this.context, target, c._QTS_GetUndefined(), values.length, this.argv.byteOffset);
    for (const value of values) c._QTS_FreeValuePointer(this.context, value);
    return result;
  }

  private newText(text: string): number {
    return this.machine.withText(text, (address) => this.machine.c._QTS_NewString(this.context, address));
  }

  private textOf(value: number): string {
    const address = this.machine.c._QTS_GetString(this.context, value);
    const text = this.machine.textAt(address);
    if (address) this.machine.c._QTS_FreeCString(this.context, address);
    return text;
  }

  /** Frees the value too. */
  private takeText(value: number): string | undefined {
    const { c } = this.machine;
    const text = c._QTS_IsEqual(this.context, value, c._QTS_GetUndefined(), 0) === 1 ? undefined : this.textOf(value);
    c._QTS_FreeValuePointer(this.context, value);
    return text;
  }

  private makeRoom(): void {
    let bytes = 0;
    for (const [source, { image }] of [...this.programs].reverse()) {
      bytes += image.statics.length + image.heap.length;
      if (bytes > IMAGE_CACHE_BYTES) this.programs.delete(source);
    }
  }
}
