/** A whole study, from its rows and its plan: describe, estimate, show and check. */
import type { Workspace } from '../kernel/workspace';
import type { Note } from '../note';
import { checksOf } from './checks/checks';
import { describe } from './describe/describe';
import type { LineTest } from './describe/result';
import { blocksOf, type Crude, crudeModels } from './estimate/smaller-models';
import { fitStudy, intervalBudget, tableOf, testTerms } from './estimate/table';
import { isRobust } from './fit/robust';
import { averagedNote, crudeNote, fewGroupsNote, waldNote } from './notes';
import type { StatisticalTable, StudyResult } from './result';
import { averageChanges } from './show/changes';
import { predictionsOf } from './show/predictions';
import type { StudyInput } from './study';

export interface Watcher {
  progress?(fraction: number | null, detail: string): void;
  /** Hears the whole model's estimates as soon as they are known. All else refits it or reads its rows again. */
  estimates?(table: StatisticalTable): void;
}

function crudeTests(crude: Crude[]): Map<string, LineTest> {
  return new Map(
    crude.map(({ column, test }) => [
      column,
      { kind: 'wald', statistic: test.chiSquare, df: [test.df], p: test.p },
    ]),
  );
}

export function wholeStudy(workspace: Workspace, input: StudyInput, watcher: Watcher = {}): StudyResult {
  const doing = (step: string) => watcher.progress?.(null, step);
  return workspace.scoped(() => {
    doing('Fitting');
    const first = fitStudy(workspace, input, doing);
    watcher.estimates?.(tableOf(first.fitted, input, first.notes, 0));
    const { fitted, modelTest, tests } = testTerms(first.fitted, watcher.progress);
    const { study } = fitted;

    doing('Intervals');
    const budget = intervalBudget(fitted, input);
    const table = tableOf(fitted, input, first.notes, budget);
    doing('Crude odds ratios and blocks');
    const crude = crudeModels(fitted, budget);
    const blocks = blocksOf(fitted, { wholeEstimates: table, modelTest }, input.blocks, budget);
    doing('Probabilities');
    const { rowCount: changeRows, ...changes } = averageChanges(fitted);
    const { rowCount: predictionRows, predictions } = predictionsOf(fitted);
    doing('Checking');
    const checks = checksOf(fitted, input.files);

    const allTests = [modelTest, ...tests, ...blocks];
    const notes: Note[] = [...first.notes];
    if (!isRobust(study) && allTests.some(({ kind }) => kind === 'wald')) notes.push(waldNote);
    if (study.groups && allTests.some(({ p }) => Number.isNaN(p))) notes.push(fewGroupsNote(study.groups));
    if (crude.length === 0) notes.push(crudeNote);
    if (Math.min(changeRows, predictionRows) < study.rows.length)
      notes.push(averagedNote(study.rows.length, changeRows, predictionRows));
    return {
      ...table,
      description: describe(input, study, isRobust(study) ? crudeTests(crude) : null),
      modelTest,
      tests,
      crude: crude.flatMap(({ method, coefficients }) =>
        coefficients.filter(({ column }) => column !== null).map((line) => ({ ...line, method })),
      ),
      crudeComparisons: crude.flatMap(({ comparisons }) => comparisons),
      blocks,
      ...changes,
      predictions,
      checks,
      notes,
    };
  });
}
