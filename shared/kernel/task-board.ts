/**
 * How threads share a routine's tasks. Turns count up for ever; whoever takes one runs that task.
 * The owner takes turns too, so it never waits for a thread that is still starting.
 */
import { type Kernel, routines, startKernel } from './exports';

/** All that a thread needs to join a workspace. */
export interface Invitation {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
  board: SharedArrayBuffer;
}

const [TAKEN, POSTED, DONE, FAILED, FIRST, ROUTINE, ARGUMENTS, PAGES] = [0, 1, 2, 3, 4, 5, 6, 7];
const COUNTERS = 8;
const MOST_ARGUMENTS = 16;
/** Waking a sleeping thread takes longer than most gaps between routines, so it first looks this many times. */
const LOOKS = 20_000;

export class TaskBoard {
  private readonly counters: Int32Array;
  private readonly numbers: Float64Array;

  constructor(
    private readonly kernel: Kernel,
    private readonly memory: WebAssembly.Memory,
    readonly buffer = new SharedArrayBuffer(4 * COUNTERS + 8 * MOST_ARGUMENTS),
  ) {
    this.counters = new Int32Array(buffer, 0, COUNTERS);
    this.numbers = new Float64Array(buffer, 4 * COUNTERS);
  }

  /** Returns when every task is done. */
  share(routine: number, tasks: number, numbers: number[]): void {
    const { counters } = this;
    const posted = counters[POSTED] + tasks;
    counters[FIRST] = counters[POSTED];
    counters[ROUTINE] = routine;
    counters[ARGUMENTS] = numbers.length;
    counters[PAGES] = this.pages();
    this.numbers.set(numbers);
    Atomics.store(counters, POSTED, posted);
    Atomics.notify(counters, POSTED);
    this.work();
    for (let done; (done = Atomics.load(counters, DONE)) !== posted;) this.awaitChange(DONE, done);
    if (Atomics.exchange(counters, FAILED, 0)) throw new Error(`The kernel failed in ${routines[routine]}.`);
  }

  /** A helping thread's whole life. */
  serve(): never {
    for (;;) this.awaitChange(POSTED, this.work());
  }

  /** Runs tasks until none is left, and returns how many had been posted then. */
  private work(): number {
    const { counters } = this;
    for (;;) {
      const turn = Atomics.load(counters, TAKEN);
      const posted = Atomics.load(counters, POSTED);
      if (turn === posted) return posted;
      if (Atomics.compareExchange(counters, TAKEN, turn, turn + 1) !== turn) continue;
      try {
        // A thread may not have heard yet that the memory grew. Growing it by nothing brings its view up to date.
        if (this.pages() < counters[PAGES]) this.memory.grow(0);
        const numbers = this.numbers.subarray(0, counters[ARGUMENTS]);
        this.kernel[routines[counters[ROUTINE]]](
          turn - counters[FIRST],
          posted - counters[FIRST],
          ...numbers,
        );
      } catch {
        Atomics.store(counters, FAILED, 1);
      }
      if (Atomics.add(counters, DONE, 1) + 1 === posted) Atomics.notify(counters, DONE);
    }
  }

  private awaitChange(counter: number, seen: number): void {
    for (let look = 0; look < LOOKS; look++) if (Atomics.load(this.counters, counter) !== seen) return;
    Atomics.wait(this.counters, counter, seen);
  }

  private pages(): number {
    return this.memory.buffer.byteLength / 65_536;
  }
}

export function joinWorkspace({ module, memory, board }: Invitation): never {
  return new TaskBoard(startKernel(module, memory), memory, board).serve();
}
