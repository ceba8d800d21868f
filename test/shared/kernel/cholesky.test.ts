import { Cholesky } from '@shared/kernel/cholesky';
import { createWorkspace } from '@shared/kernel/workspace';
import { seededRandom } from '@shared/random/random';
import { expect, test } from 'vitest';
import { largestGap } from '../model/tables';

const workspace = createWorkspace();

function product(a: Float64Array, b: Float64Array, order: number): Float64Array {
  return a.map((_, at) => {
    const [row, column] = [Math.floor(at / order), at % order];
    let sum = 0;
    for (let inner = 0; inner < order; inner++) sum += a[row * order + inner] * b[column * order + inner];
    return sum;
  });
}

test.each([1, 2, 3, 4, 5, 15, 16, 17, 18, 35, 64, 157])(
  'a matrix of order %d times its inverse is I',
  (order) => {
    const random = seededRandom(order);
    const root = new Float64Array(order ** 2).map(() => random() - 0.5);
    const identity = root.map((_, at) => Number(at % (order + 1) === 0));
    const matrix = product(root, root, order).map((entry, at) => entry + 0.1 * identity[at]);
    const inverse = workspace.scoped(() => new Cholesky(workspace, matrix).inverse());
    expect(largestGap(product(matrix, inverse, order), identity)).toBeLessThan(1e-12);
  },
);
