/** How close one thread's gradient pass comes to the arithmetic that 128-bit vectors can do at best. */
import { createWorkspace } from '@shared/kernel/workspace';
import { encodeTraining } from '@shared/model/encoded';
import { Objective } from '@shared/model/objective';
import { reweighted } from '@shared/model/training';
import { madeUpTraining, type Shape } from '../frame/made-up';
import { duration, printTable } from '../frame/report';
import { fastest } from '../frame/timing';

const ROUNDS = 20_000_000;
const OPERATIONS_A_ROUND = 24;
/** The multiplications and additions of one exp, and of the softmax around it. */
const OPERATIONS_A_SCORE = 36;

const shapes: Record<string, Shape> = {
  'Made-up table, 1,000,000 rows': { rows: 1_000_000 },
  '200 numbers, 26 categories': { rows: 20_000, numbers: 200, categories: [], classes: 26 },
  'Made-up table, 2 categories': { rows: 100_000, classes: 2 },
};

export async function run(): Promise<void> {
  const workspace = createWorkspace();
  const peak =
    (ROUNDS * OPERATIONS_A_ROUND) /
    (await fastest(() => workspace.kernel.peakArithmetic(ROUNDS, 1), 10)).seconds;
  console.log(
    `Peak on one core, in WebAssembly without fused multiply-add: ${(peak / 1e9).toFixed(1)} GFLOP/s\n`,
  );
  const results = [];
  for (const [name, shape] of Object.entries(shapes)) {
    const own = createWorkspace();
    const objective = new Objective(
      encodeTraining(own, reweighted(madeUpTraining(shape), null)),
      'multinomial',
      1,
    );
    const [weights, gradient] = [objective.vector(), objective.vector()];
    const { seconds } = await fastest(() => objective.evaluate(weights, gradient), 20);
    const { rows, numberCount, codeCount } = objective.encoded.matrix;
    const rate =
      (rows * objective.pass.loss.scoreCount * (4 * numberCount + 2 * codeCount + OPERATIONS_A_SCORE)) /
      seconds;
    results.push({
      Table: name,
      Pass: duration(seconds),
      'GFLOP/s': (rate / 1e9).toFixed(1),
      'Share of peak': `${Math.round((100 * rate) / peak)}%`,
    });
  }
  printTable(results);
}
