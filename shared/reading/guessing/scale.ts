import { asTexts, type Cells } from '../../table/cells';
import { inScaleOrder } from '../../table/evident-order';
import { isGap } from '../../table/gaps';
import { spellingKey } from '../../table/spellings';

/** More spellings than any scale has. */
const MOST_TEXTS = 100;

/** Whether a category column's cells are the steps of a scale, such as "never" to "always". */
export function holdsScale(cells: Cells): boolean {
  if (cells.texts.length === 1 || cells.texts.length > MOST_TEXTS) return false;
  const filled = asTexts(cells).texts.filter((text) => !isGap(text));
  return inScaleOrder([...new Set(filled.map(spellingKey))]) !== null;
}
