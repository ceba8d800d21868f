import { createWorkspace } from '@shared/kernel/workspace';
import { fitModels } from '@shared/model/fit';
import { methods } from '@shared/model/model';
import { expect, test, vi } from 'vitest';
import { coded, mixedTraining, trainingOf } from '../model/tables';

test('memory is handed out again after a scope, as zeros, and arrays outlive growth', () => {
  const workspace = createWorkspace();
  const kept = workspace.floats(3).fill(7);
  const address = workspace.scoped(() => workspace.floats(10_000_000).fill(1).byteOffset);
  const again = workspace.floats(1000);
  expect([again.byteOffset, Math.max(...again), ...kept]).toEqual([address, 0, 7, 7, 7]);
});

test('a small table starts no threads, and a large one does', () => {
  const startThreads = vi.fn();
  const workspace = createWorkspace(startThreads);
  fitModels(workspace, mixedTraining(300, 3, 1), { methods, penalty: 'auto' });
  expect(startThreads).not.toHaveBeenCalled();
  fitModels(workspace, mixedTraining(60_000, 7, 1), { methods, penalty: 1 });
  expect(startThreads).toHaveBeenCalledOnce();
});

test('a fit that would not have room is refused in words, and the workspace still works', () => {
  const workspace = createWorkspace();
  const cells = Array.from({ length: 50_000 }, (_, row) => `customer ${row}`);
  const huge = trainingOf(
    [coded('customer', cells)],
    cells.map((_, row) => `class ${row % 1000}`),
  );
  expect(() => fitModels(workspace, huge, { methods, penalty: 1 })).toThrow(
    /about 4\.\d GB of memory.*Untick/,
  );
  expect(fitModels(workspace, mixedTraining(50, 3, 1), { methods, penalty: 1 })[0].converged).toBe(true);
});
