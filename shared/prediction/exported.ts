/** The columns that an export of predictions adds. Rows are scored as their block is written. */
import type { Categories } from '../fits/recoding';
import { textCells } from '../export/cells';
import type { AddedColumns } from '../export/content';
import { addedNames, deciders, probabilityName } from '../export/names';
import type { FinalCategories } from './final-categories';
import type { Scorer } from './scoring/scorer';

export function predictionColumns(
  scorer: Scorer,
  finals: FinalCategories,
  { names }: Categories,
  withProbabilities: boolean,
): AddedColumns {
  const { finalCategory, decidedBy, predicted, confidence, notes } = addedNames;
  const shown = withProbabilities ? names : [];
  const finalTexts = ['', ...finals.names];
  return {
    names: [finalCategory, decidedBy, predicted, confidence, ...shown.map(probabilityName), notes],
    cells(start, end) {
      const probabilities = scorer.score(start, end);
      const { answers } = scorer;
      const byRow = (code: (row: number) => number) =>
        new Int32Array(end - start).map((_, at) => code(start + at));
      return [
        textCells(
          byRow((row) => finals.final(row) + 1),
          finalTexts,
        ),
        textCells(
          byRow((row) => finals.decidedBy(row)),
          [...deciders],
        ),
        textCells(answers.predicted.subarray(start, end), names),
        { probabilities: answers.confidence, first: start, step: 1 },
        ...shown.map((_, first) => ({ probabilities, first, step: names.length })),
        textCells(answers.noteCodes.subarray(start, end), answers.notes),
      ];
    },
  };
}
