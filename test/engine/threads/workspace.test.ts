import { Worker } from 'node:worker_threads';
import { createWorkspace } from '@shared/kernel/workspace';
import { fitModels } from '@shared/model/fit';
import { methods } from '@shared/model/model';
import { predictProbabilities } from '@shared/model/predict';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { largestGap, mixedTraining } from '../../shared/model/tables';

/** With the built thread, already running, so that it does take tasks. */
async function workspaceWith(helpers: number) {
  const workers: Worker[] = [];
  const workspace = createWorkspace((workerData) => {
    while (workers.length < helpers) workers.push(new Worker('./out/node/kernel.worker.js', { workerData }));
  });
  onTestFinished(async () => void (await Promise.all(workers.map((worker) => worker.terminate()))));
  workspace.expectWork(Infinity);
  await Promise.all(workers.map((worker) => once(worker, 'online')));
  return workspace;
}

test.each([
  [30_000, ['number', 'category']],
  [6000, ['number', 'text']],
])('threads change no answer by a single bit, on %d rows of %j', async (rows, kinds) => {
  const training = mixedTraining(rows, 7, 1, kinds);
  const answers = (workspace) =>
    fitModels(workspace, training, { methods, penalty: 1 }).map((model) =>
      predictProbabilities(workspace, model, training.columns),
    );
  const alone = answers(createWorkspace());
  for (const helpers of [1, 3]) {
    const shared = answers(await workspaceWith(helpers));
    expect(shared.map((found, at) => largestGap(found, alone[at]))).toEqual([0, 0]);
  }
});

test('a fault in a task is thrown, whichever thread met it, and the threads carry on', async () => {
  const workspace = await workspaceWith(1);
  const [parts, ones] = [workspace.floats(4), workspace.floats(8).fill(1)];
  expect(() => workspace.run('dot', 4, parts.byteOffset, 8, 2 ** 31, 2 ** 31)).toThrow(
    'The kernel failed in dot.',
  );
  workspace.run('dot', 4, parts.byteOffset, 8, ones.byteOffset, ones.byteOffset);
  expect([...parts]).toEqual([2, 2, 2, 2]);
});
