/** How much of the Hessian is worth factoring, by counting operations. */
import { layoutOf } from '../../features/encoding';
import { passOperations } from '../../kernel/pass';
import type { Objective } from '../objective';

/** Factoring may cost as much as this many passes: without it an awkward table takes hundreds. */
const PASSES_FOR_FACTORS = 25;
/** Below this, factoring takes well under a millisecond. */
const FREE_OPERATIONS = 2e6;
const MOST_ENTRIES = 12e6;

/** The leading features, whose Hessian is factored. The rest get its diagonal. */
export interface Head {
  size: number;
  numberCount: number;
  codeCount: number;
  /** One matrix for all of softmax's scores. Otherwise each score has its own. */
  coupled: boolean;
  /** The factors stand for the whole Hessian. */
  whole: boolean;
  /** For one term of a Gram matrix. */
  termOperations: number;
  factorOperations: number;
}

/** Terms of a Gram matrix to take for each of its features: the error in its eigenvalues is then about a quarter. */
export const TERMS_PER_FEATURE = 60;

export function planHead({ encoded, pass }: Objective): Head {
  const { design } = encoded;
  const { scoreCount, softmax } = pass.loss;
  const budget = PASSES_FOR_FACTORS * passOperations(design, pass.width) + FREE_OPERATIONS;

  const head = (size: number, numberCount: number, codeCount: number, coupled: boolean): Head => ({
    size,
    numberCount,
    codeCount,
    coupled,
    whole: size === design.featureCount && coupled === softmax,
    termOperations: 2 * (numberCount + 2 * codeCount + 4) ** 2,
    factorOperations: (size ** 3 / 3) * (coupled ? scoreCount ** 3 : scoreCount),
  });
  const affordable = ({ size, coupled, termOperations, factorOperations }: Head) =>
    size ** 2 * scoreCount * (coupled ? scoreCount : 1) <= MOST_ENTRIES &&
    factorOperations + termOperations * scoreCount * Math.min(design.rows, (TERMS_PER_FEATURE / 4) * size) <=
      budget;

  // From the intercept alone, through the numbers, to one more category column at a time.
  const choices = [head(1, 1, 0, false), head(design.numberCount, design.numberCount, 0, false)];
  layoutOf(encoded.encoding).categories.forEach(({ part, first }, at) =>
    choices.push(head(first + part.values.length, design.numberCount, at + 1, false)),
  );
  if (softmax && !design.text)
    choices.push(head(design.featureCount, design.numberCount, design.codeCount, true));
  return choices.filter(affordable).at(-1) ?? choices[0];
}
