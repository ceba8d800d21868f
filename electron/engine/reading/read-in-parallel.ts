import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { readSheet, type ReadOptions, type SheetFile } from '@shared/reading/read-sheet';
import type { PartReaders } from '@shared/reading/text/read-text';
import type { ReadPart, TextPlan } from '@shared/reading/text/row-reader';
import { sharedArray } from '@shared/table/shared-arrays';
import type { Sheet } from '@shared/table/sheet';
import { inSharedMemory } from '../files/disk';
import { claim, type Assignment, type Delivery } from './claims';

/** A thread takes as long to start and warm up as this much takes to read. */
const BYTES_PER_THREAD = 8_000_000;
const MOST_THREADS = 8;

/** The same sheet as `readSheet` gives. A large text file is read on all cores, without a copy if its bytes are shared. */
export function readInParallel(file: SheetFile, options: ReadOptions = {}): Promise<Sheet> {
  const threads = Math.min(
    availableParallelism(),
    MOST_THREADS,
    Math.floor(file.bytes.length / BYTES_PER_THREAD),
  );
  return readSheet(
    file,
    options,
    threads > 1 ? { startReaders: (plan) => startReaders(plan, threads - 1) } : {},
  );
}

function startReaders(plan: TextPlan, count: number): PartReaders {
  const claims = sharedArray(Int32Array, plan.bounds.length - 1);
  const workerData: Assignment = {
    plan: { ...plan, file: { name: plan.file.name, bytes: inSharedMemory(plan.file.bytes) } },
    claims,
  };
  const delivered = new Map<number, ReadPart | null>();
  let hasFailed = false;
  let wake = () => {};

  const workers = Array.from({ length: count }, () =>
    new Worker(join(__dirname, 'reading.worker.js'), { workerData })
      .on('message', ({ part, read }: Delivery) => {
        delivered.set(part, read);
        wake();
      })
      // The caller then reads whatever is missing, and meets any fault of ours itself.
      .on('error', () => {
        hasFailed = true;
        wake();
      }),
  );
  return {
    async take(part) {
      if (claim(claims, part)) return null;
      while (!delivered.has(part) && !hasFailed) await new Promise<void>((resolve) => (wake = resolve));
      const read = delivered.get(part) ?? null;
      delivered.delete(part);
      return read;
    },
    stop: () => Promise.all(workers.map((worker) => worker.terminate())),
  };
}
