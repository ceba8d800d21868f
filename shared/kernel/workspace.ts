/** The kernel, its memory and its threads. Everything that fits or predicts takes a workspace first. */
import { limits } from '../limits';
import type { Meanings } from '../meaning/meanings';
import { Problem } from '../problem';
import { figure } from '../words/format';
import { compileKernel, type Kernel, type Routine, routines, startKernel } from './exports';
import { type Invitation, TaskBoard } from './task-board';

/** Starts the threads that will call `joinWorkspace`. It must not wait for them. */
type StartThreads = (invitation: Invitation) => void;

const PAGE = 65_536;
const MOST_TASKS = 32;
const MOST_PAGES = 65_536;
/** Growing has a fixed cost, and pages take no room until they are touched. */
const SPARE_PAGES = 512;
/** Threads take about this long to start, so work that ends sooner never starts them. */
const MILLISECONDS_ALONE = 25;

export class Workspace {
  readonly kernel: Kernel;
  /** One result for each task of a routine. */
  readonly parts: Float64Array;
  /** The texts that have been read, by each encoder. The first is the project's. Empty without an encoder. */
  meanings: readonly Meanings[] = [];
  private readonly module = compileKernel();
  private readonly memory = new WebAssembly.Memory({ initial: 1, maximum: MOST_PAGES, shared: true });
  private readonly remembered = new WeakMap<object, unknown>();
  /** The first page holds the kernel's constants. */
  private used = PAGE;
  private touched = PAGE;
  private board: TaskBoard | null = null;
  private millisecondsAlone = 0;

  constructor(private readonly startThreads?: StartThreads) {
    this.kernel = startKernel(this.module, this.memory);
    this.parts = this.floats(MOST_TASKS);
  }

  /** Runs `work`, then frees every array that it took. What it returns must not be one of them. */
  scoped<T>(work: () => T): T {
    const { used } = this;
    try {
      return work();
    } finally {
      this.used = used;
    }
  }

  /** Zeros in the kernel's memory. An array's `byteOffset` is its address. */
  floats(length: number): Float64Array {
    const address = this.take(8 * length);
    return new Float64Array(this.memory.buffer, address, length);
  }

  integers(length: number): Int32Array {
    const address = this.take(4 * length);
    return new Int32Array(this.memory.buffer, address, length);
  }

  singles(length: number): Float32Array {
    const address = this.take(4 * length);
    return new Float32Array(this.memory.buffer, address, length);
  }

  bytes(length: number): Uint8Array {
    const address = this.take(length);
    return new Uint8Array(this.memory.buffer, address, length);
  }

  /** Refuses in words if so many more bytes would pass the limit. */
  requireRoom(bytes: number): void {
    if (this.used + bytes <= limits.workspaceBytes) return;
    throw new Problem(
      'fit-too-large',
      `This model would need about ${figure((this.used + bytes) / 1e9, 2)} GB of memory, and Pigeonhole can use ` +
        `${figure(limits.fitBytes / 1e9)} GB. Untick columns that hold long texts or very many different values, ` +
        'merge some categories, or leave out some rows.',
    );
  }

  /** Runs every task of a routine. Which thread runs a task never changes its result. */
  run(routine: Routine, tasks: number, ...numbers: number[]): void {
    if (tasks === 1) this.kernel[routine](0, 1, ...numbers);
    else if (this.board) this.board.share(routines.indexOf(routine), tasks, numbers);
    else {
      const began = performance.now();
      for (let task = 0; task < tasks; task++) this.kernel[routine](task, tasks, ...numbers);
      this.millisecondsAlone += performance.now() - began;
      this.expectWork(this.millisecondsAlone);
    }
  }

  /** Starts the threads if work of about this length pays for them. */
  expectWork(milliseconds: number): void {
    if (this.board || !this.startThreads || milliseconds < MILLISECONDS_ALONE) return;
    this.board = new TaskBoard(this.kernel, this.memory);
    this.startThreads({ module: this.module, memory: this.memory, board: this.board.buffer });
  }

  /** Builds a look-up table once, and keeps it while both `key` and the workspace live. */
  remember<T>(key: object, build: () => T): T {
    if (!this.remembered.has(key)) this.remembered.set(key, build());
    return this.remembered.get(key) as T;
  }

  private take(bytes: number): number {
    this.requireRoom(bytes);
    const address = this.used;
    // Whole cache lines, so that no two arrays share one.
    this.used += Math.ceil(bytes / 64) * 64;
    const missing = this.used - this.memory.buffer.byteLength;
    if (missing > 0) this.memory.grow(Math.ceil(missing / PAGE) + SPARE_PAGES);
    const stale = Math.min(this.used, this.touched) - address;
    new Float64Array(this.memory.buffer, address, stale / 8).fill(0);
    this.touched = Math.max(this.touched, this.used);
    return address;
  }
}

export const createWorkspace = (startThreads?: StartThreads): Workspace => new Workspace(startThreads);

/** Into how many tasks to cut so many operations: a power of two, by the work alone and never by the threads. */
export function taskCount(operations: number, most = MOST_TASKS): number {
  const tasks = Math.min(operations / 400_000, most);
  return tasks < 2 ? 1 : 2 ** Math.floor(Math.log2(tasks));
}
