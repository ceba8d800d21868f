/** Models with some of the whole model's terms, on its rows: each column alone, and each block with those before it. */
import { Problem } from '../../problem';
import { sum } from '../../sum';
import { count } from '../../words/format';
import { fitCost } from '../design/size';
import {
  columnTerms,
  isInteraction,
  isOwnTerm,
  regressorsOf,
  type StudyTerm,
  termsOf,
} from '../design/terms';
import { type Fitted, fromRefit, methodOf } from '../fit/fit';
import { Tester } from '../fit/tests';
import type { Block, Estimates, Test } from '../result';
import { estimatesOf, fitFigures } from './figures';

const MOST_CRUDE_COST = 1e10;

export interface Crude extends Estimates {
  column: string;
  test: Test;
}

/** Empty where they would take too long. `budget` is the multiplications that all likelihood intervals may take. */
export function crudeModels(whole: Fitted, budget: number): Crude[] {
  const { study, likelihood } = whole;
  const { regressors } = likelihood.matrix;
  const models = columnTerms(regressors).map(({ name }) => ({
    column: name,
    own: regressors.filter(({ term }) => isOwnTerm(term, name)),
  }));
  const separates = (name: string) => whole.separation.some(({ column }) => column === name);
  const costs = models.map(({ column, own }) =>
    fitCost(study, own, separates(column) ? 'firth' : 'maximum-likelihood'),
  );
  if (sum(costs) > MOST_CRUDE_COST) return [];
  return models.flatMap(
    ({ column, own }) =>
      fromRefit(likelihood.workspace, study, own, (fitted) => ({
        column,
        // A column that separates has the lines that need likelihood intervals most.
        ...estimatesOf(fitted, budget / (fitted.firth ? whole.separation.length || 1 : models.length)),
        test: new Tester(fitted).test(fitted.likelihood.matrix.regressors),
      })) ?? [],
  );
}

/** A further shape of term enters with the last of its columns. */
function termsByBlock(terms: StudyTerm[], blocks: string[][]): StudyTerm[][] {
  const blockOf = (term: StudyTerm) =>
    isInteraction(term)
      ? blocks.length
      : Math.max(...term.learned.columns.map((name) => blocks.findIndex((block) => block.includes(name))));
  return [...blocks, []]
    .map((_, block) => terms.filter((term) => blockOf(term) === block))
    .filter((added) => added.length > 0);
}

/** `wholeEstimates` are those of the last block's model, and `modelTest` is its test against no columns. */
export function blocksOf(
  whole: Fitted,
  { wholeEstimates, modelTest }: { wholeEstimates: Estimates; modelTest: Test },
  blocks: string[][],
  budget: number,
): Block[] {
  const { study, likelihood } = whole;
  const { regressors } = likelihood.matrix;
  const byBlock = termsByBlock(termsOf(regressors), blocks);
  return byBlock.map((added, at) => {
    const read = (fitted: Fitted): Block => {
      const { coefficients, comparisons } =
        fitted === whole ? wholeEstimates : estimatesOf(fitted, budget / byBlock.length);
      const tested = regressorsOf(added, fitted.likelihood.matrix.regressors);
      return {
        columns: added.filter(({ learned }) => learned.shape !== 'spline').map(({ name }) => name),
        ...(byBlock.length === 1 ? modelTest : new Tester(fitted).test(tested)),
        fit: fitFigures(fitted),
        method: methodOf(fitted),
        coefficients,
        comparisons,
      };
    };
    if (at === byBlock.length - 1) return read(whole);
    const block = fromRefit(
      likelihood.workspace,
      study,
      regressorsOf(byBlock.slice(0, at + 1).flat(), regressors),
      read,
    );
    if (block) return block;
    const message = `The model of block ${count(at + 1)} did not settle. Merge rare values, or put its columns into another block.`;
    throw new Problem('table-not-converged', message);
  });
}
