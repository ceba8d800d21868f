/** What the person had in view when they gave each of a file's labels. Agreement tells labels apart by it. */
import { labelExportNames } from '../export/names';
import { type Origin, origins } from '../project/schemas/labels';
import { cellText } from '../table/cells';
import { columnNamed } from '../table/sheet';
import { type Alignment, isExport } from './align';
import { handoutCells } from './handouts';

/**
 * By the file's row. `queue` stands for any label that was given beside a suggestion or the project's label, as in an
 * export. Unless someone `isNamed`, those may be the project's own coming back, so only the `corrected` are known.
 */
export function theirOrigins(
  alignment: Alignment,
  isNamed: boolean,
): (row: number, isNew: boolean) => Origin {
  const { file, labels } = alignment;
  const told = handoutCells(file, 'origin');
  if (!isExport(alignment)) return (row) => origins.find((origin) => origin === told[row]) ?? 'imported';
  const hasAnswers = (labels.finalCategory ?? labels.decidedBy) !== undefined;
  const ownOrigins = hasAnswers ? undefined : columnNamed(file, labelExportNames[0])?.cells;
  return (row, isNew) => {
    if (ownOrigins && cellText(ownOrigins, row) === '') return 'imported';
    return isNamed || isNew ? 'queue' : 'corrected';
  };
}
