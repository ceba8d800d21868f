import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { Problem } from '@shared/problem';
import { quoted } from '@shared/words/format';
import type { Session } from '../session';
import { isSameFile } from './disk';
import type { Source } from './source';

/**
 * Refuses an export's destination if it is a project, or a spreadsheet that the rows came from. A saved project
 * knows its spreadsheets only by name, as does a window that they were dropped on, so the name is enough.
 */
export async function protectOriginals(
  session: Session,
  path: string,
  scored?: Pick<Source, 'name' | 'place'>,
): Promise<void> {
  const name = basename(path);
  const refuse = (what: string) =>
    new Problem(
      'would-replace-source',
      `The export would replace ${what} ${quoted(name)}. Choose another name.`,
    );
  const isAt = async (place: Source['place']) => place !== undefined && isSameFile(path, place.path);
  if (!existsSync(path)) return;
  if (/\.pigeonhole$/i.test(name) || (await isAt(session.place))) throw refuse('the project');

  const isPlaced = session.source?.place !== undefined;
  const unplaced = session.table.sheets.slice(isPlaced ? 1 : 0).map(({ fileName }) => fileName);
  if (session.project.testSheet) unplaced.push(session.project.testSheet.fileName);
  if (scored && !scored.place) unplaced.push(scored.name);
  const isNamesake = unplaced.some((other) => other.toLowerCase() === name.toLowerCase());
  if (isNamesake || (await isAt(session.source?.place)) || (await isAt(scored?.place)))
    throw refuse('the spreadsheet');
}
