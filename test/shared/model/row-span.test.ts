import { Pass } from '@shared/kernel/pass';
import { createWorkspace } from '@shared/kernel/workspace';
import { encodeTraining } from '@shared/model/encoded';
import { methods } from '@shared/model/model';
import { Objective } from '@shared/model/objective';
import { withRowSpan } from '@shared/model/row-span';
import { solve } from '@shared/model/solve';
import { reweighted } from '@shared/model/training';
import { writeWarmStart } from '@shared/model/warm-start';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { madeUpTraining } from '../../../bench/frame/made-up';

const workspace = createWorkspace();

function agrees({ rows, numbers, coded, classes, repeats, heaviest, penalty, method, seed }): void {
  const columns = {
    numbers: numbers + (coded ? 0 : 2 * rows),
    categories: Array(coded && 2 * rows + coded).fill(3),
  };
  const table = madeUpTraining({ rows: rows + 10, ...columns, classes, seed });
  const used = table.rows.slice(0, rows).map((row) => (repeats && row % 5 === 4 ? row - 4 : row));
  const training = {
    ...table,
    rows: used,
    labels: used.map((_, at) => (at < classes ? at : table.labels[at])),
    weights: Float64Array.from(used, (_, at) => 1 + ((7 * at) % heaviest)),
  };
  const encoded = encodeTraining(workspace, reweighted(training, null));
  const plain = solve(encoded, method, penalty, undefined, {});
  const spy = vi.spyOn(Pass.prototype, 'gradient');
  const model = solve(withRowSpan(encoded), method, penalty, undefined, {});
  const wholePasses = (spy.mock.contexts as Pass[]).filter(({ matrix }) => matrix === encoded.matrix).length;
  spy.mockRestore();

  expect(model.stop).toBe('optimum');
  expect(wholePasses).toBeLessThan(12);
  const objective = new Objective(encoded, method, penalty);
  const [weights, gradient] = [objective.vector(), objective.vector()];
  writeWarmStart(objective, model, weights);
  expect(objective.evaluate(weights, gradient) / plain.objective - 1).toBeLessThan(1e-11);
  // The squared gradient over twice the penalty bounds the objective's distance from its optimum.
  const squares = gradient.reduce((sum, part) => sum + part * part, 0);
  expect(squares / (2 * penalty) / model.objective).toBeLessThan(1e-7);
}

test('a wide table reaches the optimum in its rows’ span, with few passes over all its columns', () => {
  const shapes = fc.record({
    rows: fc.integer({ min: 6, max: 140 }),
    numbers: fc.integer({ min: 0, max: 70 }),
    coded: fc.constantFrom(0, 1, 6),
    classes: fc.integer({ min: 2, max: 5 }),
    repeats: fc.boolean(),
    heaviest: fc.constantFrom(1, 30),
    penalty: fc.constantFrom(0.01, 1, 1000),
    method: fc.constantFrom(...methods),
    seed: fc.nat(),
  });
  fc.assert(
    fc.property(shapes, (shape) => workspace.scoped(() => agrees(shape))),
    { seed: 1, numRuns: 25, endOnFailure: true },
  );
});
