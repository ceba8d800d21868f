/** The kernel's sums over rows and pairs of categories. Results lie in the workspace, within the caller's scope. */
import { strideOf } from '../../kernel/cholesky';
import { BLOCK, paddedRows } from '../../kernel/design-matrix';
import type { Routine } from '../../kernel/exports';
import { pairRoom, summandRates, summandRoom } from '../../kernel/grams';
import type { Pass } from '../../kernel/pass';
import { vectorTasks } from '../../kernel/vectors';
import { taskCount, type Workspace } from '../../kernel/workspace';
import { sum } from '../../sum';
import type { StudyMatrix } from '../design/matrix';

/** The kernel passes over a row's summand when it is below one over this, which is far under rounding. */
const EXACT = 1e17;
/** With so many pairs and so few numbers, assembly/all-pairs.ts is the faster way. */
const [FEWEST_PAIRS, MOST_NUMBERS] = [20, 32];

/** A multiplication comes with its addition, and with laying out the rows. */
const OPERATIONS_EACH = 4;

export const pairsOf = (count: number) => (count * (count + 1)) / 2;

/** Multiplications in one information matrix, for rows that each hold so many features. */
export const informationCost = (rows: number, held: number, equations: number): number =>
  rows * pairsOf(held) * pairsOf(equations);

/** Which of the summands a rough sum takes. See `summandRates`, and `writeSizes` in the kernel. */
export interface SummandSampling {
  summands: number;
  rarities: Float64Array;
}

export class PairSums {
  readonly cost: number;
  /** Of a pair's matrix. */
  readonly stride: number;
  private readonly pairs: number;
  private readonly together: boolean;
  private readonly ones: Float64Array;

  constructor(
    private readonly workspace: Workspace,
    private readonly matrix: StudyMatrix,
    private readonly pass: Pass,
  ) {
    const { rows, equations, featureCount, numberCount, codeCount } = matrix;
    this.cost = informationCost(rows, numberCount + codeCount, equations);
    this.stride = strideOf(featureCount);
    this.pairs = pairsOf(equations);
    this.together = this.pairs >= FEWEST_PAIRS && numberCount <= MOST_NUMBERS;
    this.ones = workspace.floats(featureCount).fill(1);
  }

  /** Σ w · aₖ · aₗ · x xᵀ for each pair of categories, where a is what the pass's `answers` hold. */
  grams(sampling?: SummandSampling): Float64Array {
    const { workspace, matrix, stride, pairs } = this;
    if (this.together && !sampling) {
      const table = this.allPairs(this.tableLength, 0);
      const grams = workspace.floats(pairs * stride ** 2);
      this.eachEntry((inMatrices, inTable) => (grams[inMatrices] = table[inTable]));
      return grams;
    }
    const rates = workspace.floats(pairs).fill(EXACT);
    if (sampling) rates.set(summandRates(this.pass.doubts, sum(matrix.weights), sampling.summands, true));
    const rarities = sampling?.rarities ?? this.ones;
    return this.summed('sumGrams', pairs * (stride ** 2 + 1), summandRoom(matrix.numberCount), [
      ...[1, matrix.numberCount, matrix.codeCount, stride, rarities.byteOffset, rates.byteOffset],
    ]);
  }

  /** Features × width, from each pair's matrix. See kernel/assembly/leverage.ts. */
  leverages(forms: Float64Array): Float64Array {
    const { workspace, matrix, pass } = this;
    const length = (matrix.featureCount + BLOCK) * pass.width;
    if (!this.together)
      return this.summed('sumLeverages', length, summandRoom(matrix.numberCount), [
        ...[this.stride, forms.byteOffset, this.ones.byteOffset, 1 / EXACT],
      ]);
    const table = workspace.floats(this.tableLength);
    this.eachEntry((inMatrices, inTable) => (table[inTable] = forms[inMatrices]));
    return this.allPairs(length, table.byteOffset);
  }

  private get tableLength(): number {
    return pairsOf(this.matrix.features) * (this.pairs + (this.pairs % 2));
  }

  /** Where each entry of each pair's lower triangle lies, pair by pair and in a table of all-pairs.ts. */
  private eachEntry(visit: (inMatrices: number, inTable: number) => void): void {
    const { stride, pairs } = this;
    for (let i = 0, line = 0; i < this.matrix.features; i++)
      for (let j = 0; j <= i; j++, line += pairs + (pairs % 2))
        for (let pair = 0; pair < pairs; pair++) visit((pair * stride + i) * stride + j, line + pair);
  }

  private allPairs(length: number, forms: number): Float64Array {
    const { features, numberCount } = this.matrix;
    return this.summed('sumAllPairs', length, pairRoom(numberCount), [features, forms, 8 * length]);
  }

  /** Runs a routine in which each task sums its rows into the first `length` of a slice, and adds those up. */
  private summed(routine: Routine, length: number, room: number, numbers: number[]): Float64Array {
    const { workspace, cost } = this;
    const sliceLength = Math.ceil((length + room) / 16) * 16;
    const blocks = paddedRows(this.matrix.rows) / BLOCK;
    const tasks = taskCount(
      OPERATIONS_EACH * cost,
      Math.min(16, blocks, Math.max(2, cost / (50 * sliceLength))),
    );
    const slices = workspace.floats(tasks * sliceLength);
    const place = [slices.byteOffset, 8 * sliceLength];
    workspace.run(routine, tasks, this.pass.address, ...numbers, ...place);
    workspace.run('addSlices', vectorTasks(tasks * length), ...place, tasks, length);
    return slices;
  }
}
