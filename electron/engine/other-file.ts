/** A spreadsheet that is read to be set beside the open project. */
import { withoutGuards } from '@shared/matching/conventions';
import { type GivenNames, matchColumns } from '@shared/matching/columns';
import { Problem } from '@shared/problem';
import { sheetQuestion } from '@shared/project/questions';
import type { ReadOptions } from '@shared/table/read-options';
import type { Sheet } from '@shared/table/sheet';
import { quoted } from '@shared/words/format';
import { isProjectFile, type Source } from './files/source';
import { readSheetFrom, type Session } from './session';

export interface OtherFile {
  source: Source;
  sheet: Sheet;
  given?: GivenNames;
}

/**
 * A file of a row or two gives little to guess its header and separator from. If the guess loses columns that the
 * project has, the project's own way of reading gets a try.
 */
export async function readOtherFile(
  session: Session,
  source: Source,
  options: ReadOptions = {},
): Promise<Sheet> {
  if (isProjectFile(source))
    throw new Problem('not-a-spreadsheet', `${quoted(source.name)} is a project. Choose a spreadsheet.`);
  const { table, jobs } = session;
  const read = async (chosen: ReadOptions) => withoutGuards(await readSheetFrom(jobs, source, chosen));
  const found = (sheet: Sheet) =>
    matchColumns(table, sheet, table.names).matches.filter(({ inFile }) => inFile !== null).length;

  const usual = table.sheets[0].reading;
  const detected = await read(options);
  // Where the encoding is in doubt and the project's own is among the answers, nobody needs to be asked.
  const likeUsual = sheetQuestion(detected)?.answers.find(
    (answer) => 'options' in answer && !options.encoding && answer.options.encoding === usual.encoding,
  );
  const guessed = likeUsual && 'options' in likeUsual ? await read(likeUsual.options) : detected;
  const isReadAlike =
    guessed.reading.headerRow === usual.headerRow && guessed.reading.separator === usual.separator;
  const isHeadless = usual.headerRow === null && guessed.reading.headerRow !== null;
  if (isReadAlike || (found(guessed) > 0 && !isHeadless)) return guessed;
  const retried = await read({
    headerRow: usual.headerRow === null ? null : 1,
    ...(usual.separator === 'none' && { separator: usual.separator }),
    ...options,
  }).catch((problem: unknown) => {
    if (problem instanceof Problem && problem.code !== 'cancelled') return guessed;
    throw problem;
  });
  return found(retried) > found(guessed) ? retried : guessed;
}
