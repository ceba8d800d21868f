/** The file that `predict` and `counts` score. */
import { readSource } from '@engine/files/source';
import type { OtherFile } from '@engine/other-file';
import { Predictions } from '@engine/prediction/predictions';
import type { Session } from '@engine/session';
import { requireModel } from '@shared/fits/in-use';
import { requireGiven } from '@shared/matching/columns';
import { openMatches } from '@shared/prediction/subject';
import { Problem } from '@shared/problem';
import { sheetQuestion } from '@shared/project/questions';
import type { DateOrder } from '@shared/table/dates';
import { givenNames, requireAnswered } from './options';
import { type ReadingOptions, readOptionsOf, stopAt } from './reading';

export interface FileOptions extends ReadingOptions {
  column?: string[];
  dateOrder?: DateOrder;
}

/** Undefined without a path, when the project's own rows are meant. */
export async function openScoredFile(
  session: Session,
  path: string | undefined,
  options: FileOptions,
): Promise<OtherFile | undefined> {
  if (path === undefined) {
    const forFile = [options.column, options.dateOrder, ...Object.values(readOptionsOf(options))];
    if (forFile.every((option) => option === undefined)) return undefined;
    throw new Problem(
      'no-file-to-score',
      '--column, --sheet and the other options about reading are for a file to score. Name one after the project.',
    );
  }
  const predictions = session.state(Predictions);
  const { features, target: predicted } = requireModel(session.project).fit;
  const given = givenNames([...new Set([...features, predicted, ...session.table.names])], options.column);
  await predictions.openFile(await readSource(path), readOptionsOf(options), given);
  stopAt(sheetQuestion(predictions.file.sheet));
  predictions.settleConventions({ dateOrder: options.dateOrder });

  const { sheet } = predictions.file;
  const matching = predictions.matching();
  const { target, matches, spare } = matching;
  requireGiven(sheet, { matches: [target, ...matches], spare }, given);
  requireAnswered(sheet.fileName, openMatches(matching), spare);
  return predictions.file;
}
