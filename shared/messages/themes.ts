import * as z from 'zod';
import { newColumnSchema } from '../labelling/new-column';
import type { Page } from '../labelling/bulk';
import type { Board, ThemeSummary } from '../labelling/themes/board';
import { limits } from '../limits';
import { MOST_THEMES } from '../themes/request';
import { rowSchema } from './data';
import { message } from './message';
import { nothing } from './project';

const id = z.int().nonnegative();
const name = z.string().max(limits.cellCharacters);
const rows = z.array(rowSchema).max(100);

export const themeMessages = {
  /** The project's themes, or else those that are found now. Null for a sheet without enough text. */
  'themes.board': message<Board | null>()(nothing),
  /** In place of those that there are. A null count is chosen from the texts. */
  'themes.findAgain': message()(
    z.object({ column: z.string(), count: z.int().min(2).max(MOST_THEMES).nullable() }),
  ),
  'themes.rename': message()(z.object({ id, name })),
  'themes.split': message()(z.object({ id })),
  'themes.merge': message()(z.object({ id, into: id })),
  'themes.drop': message()(z.object({ id })),
  'themes.makeCategories': message()(z.object({ ids: z.array(id), column: newColumnSchema.optional() })),
  'themes.page': message<Page<unknown>>()(z.object({ id })),
  'themes.accept': message()(z.object({ id, accepted: rows, refused: rows })),
  /** Possible new categories among the unlabelled rows, of the project or of the file that Predict has open. */
  'themes.new': message<ThemeSummary[]>()(z.object({ of: z.enum(['sheet', 'file']) })),
  /** One of the sheet's possible new categories. Gives the id of its theme. */
  'themes.adopt': message<number | null>()(z.object({ name })),
};
