/**
 * Survey tools write a question over several columns: the question in the first row of the first, and in the second
 * row of each an answer that can be ticked, or an item that is rated.
 */

import { cellText, type Cells } from '../../table/cells';
import { CellsBuilder } from '../../table/cells-builder';
import { isValue, missingCells, type Body, type Row } from './body';

/** `texts` are its cells in the header's rows. */
export interface HeadedColumn {
  position: number;
  cells: Cells;
  texts: string[];
}

const BETWEEN_PICKS = '; ';

/** The row goes on across blanks of the header, and lacks what every respondent has, such as an ID or a date. */
export function listsAnswers(header: Row, row: Row, { columns }: Body): boolean {
  const goesOn = (at: number) =>
    header[at] !== '' && header[at + 1] === '' && row[at] !== '' && row[at + 1] !== '';
  const hasValue = columns.some(({ holds }, at) => holds === 'values' && isValue(row[at]));
  return header.some((_, at) => goesOn(at)) && !hasValue && missingCells(row, columns) > 0;
}

/** One column for each question's ticked answers. Its other columns are named after the question and their item. */
export function gatherAnswers(columns: readonly HeadedColumn[]): {
  columns: HeadedColumn[];
  gathered: string[];
} {
  const questions: HeadedColumn[][] = [];
  for (const column of columns) {
    const last = questions.at(-1)?.at(-1);
    const goesOn = last?.position === column.position - 1 && last.texts[1] && column.texts[1];
    const question = questions.at(-1)?.[0].texts[0];
    if (goesOn && question && ['', question].includes(column.texts[0]))
      questions[questions.length - 1].push(column);
    else questions.push([column]);
  }

  const gathered: string[] = [];
  const arranged = questions.flatMap((group) => {
    const [question] = group[0].texts;
    if (group.length === 1) return group;
    const ticks = group.filter(isTicked);
    const isGathered = (column: HeadedColumn) => ticks.length > 1 && ticks.includes(column);
    if (ticks.length > 1) gathered.push(question);
    return group.flatMap((column) => {
      const [, item] = column.texts;
      if (!isGathered(column))
        return { ...column, texts: [item === 'Response' ? question : `${question} ${item}`] };
      return column === ticks[0] ? { ...column, texts: [question], cells: picksOf(ticks) } : [];
    });
  });
  return { columns: arranged, gathered };
}

/** Each cell is blank or holds one mark: the answer itself or, beside blanks, a code for it. */
function isTicked({ cells, texts: [, answer] }: HeadedColumn): boolean {
  let [mark, blanks] = ['', 0];
  for (let row = 0; row < cells.codes.length; row++) {
    const text = cellText(cells, row).trim();
    if (text === '') blanks++;
    else if ((mark ||= text) !== text) return false;
  }
  return mark === '' || mark === answer || (blanks > 0 && /^(?:\d{1,2}|[x✓✔])$/i.test(mark));
}

function picksOf(ticks: readonly HeadedColumn[]): Cells {
  const rows = ticks[0].cells.codes.length;
  const picks = new CellsBuilder(rows);
  for (let row = 0; row < rows; row++) {
    const ticked = ticks.filter(({ cells }) => cellText(cells, row).trim() !== '');
    if (ticked.length > 0) picks.setText(row, ticked.map(({ texts }) => texts[1]).join(BETWEEN_PICKS));
  }
  return picks.finish(rows);
}
