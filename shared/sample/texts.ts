/** What a fit knows of its texts besides their labels. */
import type { Texts } from '../model/training';
import type { Table } from '../project/table';
import { scramble } from '../random/random';
import { BLANK, type InputColumn } from '../table/column';
import type { UsedRows } from './sample';

const MOST_UNLABELLED = 3000;
/** With more labels than this for each category, unlabelled rows add nothing. */
const MOST_LABELS_TO_GAIN = 20;
/** More rows' vectors take over 400 MB, and by then their words have little to learn from meaning. */
const MOST_VECTORS = 250_000;

/** "card_arrival" and "CardArrival" as words. A code such as "B2" says nothing, and gives ''. */
export function categoryInWords(name: string, description = ''): string {
  const words = name.replace(/[_/]+/g, ' ').replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return [/\p{L}{2}/u.test(words) ? words.trim() : '', description.trim()].filter(Boolean).join(': ');
}

function unlabelledRows(table: Table, { target, classes, rows }: UsedRows): Int32Array {
  if (rows.length > MOST_LABELS_TO_GAIN * classes.length) return new Int32Array();
  const { codes } = table.categories(target);
  // A row's chance does not change as others are labelled, so one label more moves the sample by one row at most.
  const limit = (MOST_UNLABELLED / codes.length) * 2 ** 32;
  const chosen: number[] = [];
  for (let row = 0; row < codes.length; row++)
    if (codes[row] === BLANK && scramble(row) < limit && !table.project.leftOut.has(row)) chosen.push(row);
  return Int32Array.from(chosen);
}

function descriptionsOf(table: Table, target: string, classes: readonly string[]): string[] {
  const { categories = [] } = table.project.labelSetups.get(target) ?? {};
  const descriptions = new Map(categories.map(({ name, description }) => [name, description]));
  return classes.map((name) => categoryInWords(name, descriptions.get(name)));
}

export function textsOf(table: Table, used: UsedRows, columns: readonly InputColumn[]): Texts | undefined {
  const textColumns = columns.filter(({ kind }) => kind === 'text').length;
  if (textColumns === 0) return undefined;
  return {
    byMeaning: used.rows.length * textColumns <= MOST_VECTORS,
    descriptions: descriptionsOf(table, used.target, used.classes),
    unlabelled: unlabelledRows(table, used),
  };
}
