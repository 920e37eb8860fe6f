import { EXP_OF_SIXTEENTHS } from '../math/exact.ts';
import type { Allocation, Allocator } from '../memory/allocator.ts';
import { aligned } from '../memory/free-list.ts';
import { CODE } from './compiled.ts';
import { HandOver } from './hand-over.ts';
import type { Job, Kernel } from './job.ts';
import { BOARD_BYTES, JobBoard, kernelsIn } from './job-board.ts';
import { threadPool } from './thread-pool.ts';

/** In nanoseconds. A thread takes tens of microseconds to wake, so a shorter job is done sooner by one alone. */
const SHORTEST_SPLIT = 400_000;
/** Handing a job over takes about this long, so a shorter one is left to its plain version. */
const SHORTEST_JOB = 100;
/** Also in nanoseconds: the threads end within about this of each other. */
const CHUNK_TIME = 40_000;

/** Compiled at first use, and shared by all worlds. It is null on a host that lacks SIMD or forbids WebAssembly. */
let compiled: WebAssembly.Module | null | undefined;

function compile(): WebAssembly.Module | null {
  try {
    return new WebAssembly.Module(Uint8Array.from(atob(CODE), (letter) => letter.charCodeAt(0)));
  } catch {
    return null;
  }
}

interface Instance {
  readonly module: WebAssembly.Module;
  readonly memory: WebAssembly.Memory;
  readonly names: readonly string[];
  readonly kernels: readonly Kernel[];
}

/** Runs one world's jobs in WebAssembly, on as many threads as it may use. */
export class Kernels {
  /** Undefined for as many as the host usually gives. */
  threads: number | undefined = undefined;
  /** If not, every system runs its plain version. */
  enabled = true;
  /** In nanoseconds. */
  shortestJob = SHORTEST_JOB;
  /** EXP_OF_SIXTEENTHS, where kernels can read it. */
  exponentials = EXP_OF_SIXTEENTHS;
  private readonly allocator: Allocator;
  private isPrepared = false;
  private instance: Instance | undefined = undefined;
  private readonly handOver: HandOver;
  private readonly spares: Float64Array[] = [];
  private readonly spareAllocations: Allocation[] = [];
  private boardRoom = new Uint8Array(0);
  private board: JobBoard | undefined = undefined;

  constructor(allocator: Allocator) {
    this.allocator = allocator;
    this.handOver = new HandOver(allocator);
  }

  /** A system that has jobs calls it as it is bound. Like a birth, it may replace the world's arrays. */
  prepare(): void {
    if (this.isPrepared) return;
    this.isPrepared = true;
    const { allocator } = this;
    allocator.share();
    allocator.allocate(Float64Array, EXP_OF_SIXTEENTHS.length, (table) => (this.exponentials = table));
    this.exponentials.set(EXP_OF_SIXTEENTHS);
    allocator.allocate(Uint8Array, BOARD_BYTES, (room) => (this.boardRoom = room));
  }

  get available(): boolean {
    return this.enabled && this.isPrepared && compiled !== null && this.allocator.heap !== undefined;
  }

  /** One of some arrays that anybody may use between two jobs of their own. It has at least this length. */
  spareArray(place: number, length: number): Float64Array {
    const hold = (array: Float64Array): Float64Array => (this.spares[place] = array);
    this.spareAllocations[place] ??= this.allocator.allocate(Float64Array, length, hold);
    if (this.spares[place].length < length) this.spareAllocations[place].renew(length + (length >> 2));
    return this.spares[place];
  }

  /** Whether it would take on a job of about so many nanoseconds. */
  wouldRun(time: number): boolean {
    return this.available && (time >= this.shortestJob || threadPool()?.host.alwaysSplits === true);
  }

  /** Says whether it has done the job. If not, it has done none of it, and the caller must use its plain version. */
  run(job: Job): boolean {
    const { count, cost } = job;
    const pool = threadPool();
    if (!this.wouldRun(count * cost)) return false;
    const instance = this.instance ?? this.instantiate();
    if (!instance) return false;
    const isSplit = pool && count > 0 && (pool.host.alwaysSplits || count * cost >= SHORTEST_SPLIT);
    const threads = isSplit ? (this.threads ?? pool.host.usual) : 1;
    const scratchBytes = aligned(job.scratchBytes ?? 0);
    const whole = this.handOver.argumentsFor(job, threads * scratchBytes);
    if (!whole) return false;
    const kernel = instance.names.indexOf(job.kernel);
    if (!pool || threads === 1) instance.kernels[kernel](...whole);
    else {
      const { module, memory, kernels } = instance;
      const [, , scratch, ...values] = whole;
      const chunkSize = Math.ceil(Math.min(CHUNK_TIME / cost, count / (4 * threads)));
      const posting = { kernel, count, chunkSize, scratch, scratchBytes, values };
      this.board ??= new JobBoard(memory, this.boardRoom.byteOffset);
      pool.split({ module, memory, board: this.boardRoom.byteOffset }, this.board, kernels, posting, threads);
    }
    return true;
  }

  private instantiate(): Instance | undefined {
    compiled ??= compile();
    if (!compiled || !this.allocator.heap) return undefined;
    const parts = { module: compiled, memory: this.allocator.heap.memory };
    const names = WebAssembly.Module.exports(compiled).map(({ name }) => name);
    this.instance = { ...parts, names, kernels: kernelsIn(parts) };
    return this.instance;
  }
}
