import type { Training } from '@shared/model/training';
import { defaultChoices } from '@shared/project/schemas/table-choices';
import type { StudyInput } from '@shared/study/study';

/** A study of all of a training set's columns in one block, as if its rows came from one file under one header. */
export function studyInputOf(training: Training, changes: Partial<StudyInput> = {}): StudyInput {
  const [first] = training.columns;
  const rowCount = 'values' in first ? first.values.length : first.codes.length;
  return {
    target: 'label',
    training,
    blocks: [training.columns.map(({ name }) => name)],
    interactions: [],
    curves: [],
    ordered: false,
    choices: defaultChoices,
    sortedByLetter: [],
    weighting: 'none',
    weight: null,
    group: null,
    files: [{ fileName: 'study.csv', rowNumbers: new Int32Array(rowCount).map((_, row) => row + 2) }],
    unused: { leftOut: 0, noOutcome: rowCount - training.rows.length },
    ...changes,
  };
}
