import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { createWorkspace, type Workspace } from '@shared/kernel/workspace';

/** Beyond this many, memory sets the pace and not arithmetic. */
const MOST_THREADS = 16;

/** A workspace that uses every core once its work is long enough to pay for starting threads. */
export function threadedWorkspace(threads = Math.min(availableParallelism(), MOST_THREADS)): Workspace {
  if (threads < 2) return createWorkspace();
  return createWorkspace((invitation) => {
    for (let thread = 1; thread < threads; thread++) {
      const worker = new Worker(join(__dirname, 'kernel.worker.js'), { workerData: invitation });
      // A thread that fails to start takes no tasks, and the others do its share.
      worker.on('error', (error) => process.emitWarning(error));
      worker.unref();
    }
  });
}
