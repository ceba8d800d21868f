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
    cells(rows) {
      const probabilities = scorer.score(rows);
      const { answers } = scorer;
      const named = (places: Int32Array) =>
        textCells(
          places.map((place) => place + 1),
          ['', ...finals.names],
        );
      const final = rows.map((row) => finals.final(row));
      return [
        ...(ticks()?.cellsOf(final) ?? [named(final)]),
        textCells(
          rows.map((row) => finals.decidedBy(row)),
          [...deciders],
        ),
        ...(finals.ruled ? [named(rows.map((row) => finals.byRule(row)))] : []),
        named(rows.map((row) => finals.predicted(row))),
        { probabilities: new Float64Array(rows).map((row) => answers.confidence[row]), first: 0, step: 1 },
        ...shown.map((_, first) => ({ probabilities, first, step: names.length })),
        ...(reasons ? reasonCells(reasons.of(rows, (row) => answers.predicted[row])) : []),
        textCells(
          rows.map((row) => answers.noteCodes[row]),
          answers.notes,
        ),
      ];
    },
  };
}
