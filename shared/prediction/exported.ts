/** The columns that an export of predictions adds. Rows are scored as their block is written. */
import type { Categories } from '../fits/recoding';
import { textCells } from '../export/cells';
import type { AddedColumns } from '../export/content';
import { addedNames, deciders, probabilityName, reasonNames } from '../export/names';
import { tickColumns } from '../export/tick-columns';
import { TextIndex } from '../table/text-index';
import type { FinalCategories } from './final-categories';
import type { Reasons } from './reasons';
import type { Scorer } from './scoring/scorer';

/** A column for each place among the rows' reasons. */
const reasonCells = (reasons: string[][]) =>
  reasonNames.map((_, place) => {
    const index = new TextIndex();
    index.add('');
    return textCells(index.codesOf(reasons.map((own) => own[place] ?? '')), index.texts);
  });

export function predictionColumns(
  scorer: Scorer,
  finals: FinalCategories,
  { names }: Categories,
  { probabilities: withProbabilities, columnForEach }: { probabilities: boolean; columnForEach?: boolean },
  reasons: Reasons | null = null,
): AddedColumns {
  const { finalCategory, decidedBy, byRule, predicted, confidence, notes } = addedNames;
  const shown = withProbabilities ? names : [];
  const { names: totalled, separator } = finals.totalled;
  // Sets of categories join the final names as they are met, so each block is written from the names so far.
  const ticks = () =>
    columnForEach && separator ? tickColumns(finalCategory, totalled, finals.names, separator) : null;
  return {
    names: [
      ...(ticks()?.names ?? [finalCategory]),
      decidedBy,
      ...(finals.ruled ? [byRule] : []),
      predicted,
      confidence,
      ...shown.map(probabilityName),
      ...(reasons ? reasonNames : []),
      notes,
    ],
    cells(start, end) {
      const probabilities = scorer.score(start, end);
      const { answers } = scorer;
      const byRow = (code: (row: number) => number) =>
        new Int32Array(end - start).map((_, at) => code(start + at));
      const named = (place: (row: number) => number) => {
        const codes = byRow((row) => place(row) + 1);
        return textCells(codes, ['', ...finals.names]);
      };
      const final = byRow((row) => finals.final(row));
      return [
        ...(ticks()?.cellsOf(final) ?? [named((row) => final[row - start])]),
        textCells(
          byRow((row) => finals.decidedBy(row)),
          [...deciders],
        ),
        ...(finals.ruled ? [named((row) => finals.byRule(row))] : []),
        named((row) => finals.predicted(row)),
        { probabilities: answers.confidence, first: start, step: 1 },
        ...shown.map((_, first) => ({ probabilities, first, step: names.length })),
        ...(reasons ? reasonCells(reasons.of(byRow(Number), (row) => answers.predicted[row])) : []),
        textCells(answers.noteCodes.subarray(start, end), answers.notes),
      ];
    },
  };
}
