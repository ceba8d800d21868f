/** From a project to what the quick refit needs. */
import { adviseColumns, barred, isAdvised, tickedByHand } from '../../sample/advice';
import { sampleOf, usedRows } from '../../sample/sample';
import { categoryInWords } from '../../sample/texts';
import type { Training } from '../../model/training';
import { isAutomatic } from '../../project/schemas/fit-settings';
import type { Table } from '../../project/table';
import { BLANK, type InputColumn } from '../../table/column';
import { categoriesIn, NONE_OF_THESE } from '../../table/picks';
import { type QueueState, openRows, rowsOfQueue, take } from '../queues/queue-rows';
import { categorySetups, labelColumn } from '../../project/label-setup';
import { mainText } from '../../likeness/main-text';
import type { SuggestRequest } from './suggest';
import { mapRows } from './text-map';

/** The most useful rows are sought among so many, so that a refit takes no longer in a larger sheet. */
const POOL_ROWS = 30_000;
/** The next rows of the person's queue are scored as well, wherever they stand. */
const ROWS_AHEAD = 200;
const MOST_PASSED = 100;

/** As Compare would learn, except that fewer than two categories are no fault here. */
function trainingOf(table: Table): Training {
  const settings = table.project.fitSettings;
  const used = usedRows(table, settings);
  if (used.classes.length >= 2) return sampleOf(table).training;
  const { rows, labels, weights } = used;
  const classes = used.classes.map((label) => categoriesIn(labelColumn(table), label)[0]);
  const advice = adviseColumns(table, settings, {
    classes,
    rows: new Int32Array(),
    labels: new Int32Array(),
  });
  const names = tickedByHand(table, settings) ?? advice.filter(isAdvised).map(({ name }) => name);
  const usable = names.filter((name) => table.has(name) && !barred(table, name));
  return { columns: usable.map((name) => table.column(name) as InputColumn), classes, rows, labels, weights };
}

/** Texts are copied to the fitting thread, so those of other rows are left behind. */
export function withTextsOf(training: Training, otherRows: readonly Int32Array[] = []): Training {
  const columns = training.columns.map((column) => {
    if (column.kind !== 'text') return column;
    const levels = new Array<string>(column.levels.length).fill('');
    for (const rows of [training.rows, training.texts?.unlabelled ?? [], ...otherRows])
      for (const row of rows)
        if (column.codes[row] !== BLANK) levels[column.codes[row]] = column.levels[column.codes[row]];
    return { ...column, levels };
  });
  return { ...training, columns };
}

/** Without a description, the phrases of a category's theme stand in. */
function wordedCategories(table: Table): SuggestRequest['categories'] {
  const phrases = new Map(table.project.themes?.list.map((theme) => [theme.name, theme.phrases.join(', ')]));
  return categorySetups(table).map(({ name, description }) => ({
    name,
    wording: categoryInWords(name, description || phrases.get(name)),
  }));
}

/** `everyRow` scores the whole sheet, as looking for more of one category always does. */
export function suggestRequest(queueState: QueueState, batch: number, everyRow: boolean): SuggestRequest {
  const { table, queue } = queueState;
  const sought = queue.kind === 'more' ? queue.category : null;
  const open = take(openRows(queueState), everyRow || sought !== null ? Infinity : POOL_ROWS);
  const inPool = new Uint8Array(table.rowCount);
  for (const row of open) inPool[row] = 1;
  const inSheetOrder = ['sheet', 'set-aside', 'sent'].includes(queue.kind);
  const ahead = inSheetOrder ? take(rowsOfQueue(queueState), ROWS_AHEAD) : [];
  const pool = Int32Array.from(open.concat(ahead.filter((row) => !inPool[row])));

  const { name, codes, picks } = labelColumn(table);
  const marked = [...(table.project.marks.get(name)?.keys() ?? [])];
  const passed = Int32Array.from(marked.filter((row) => codes[row] === BLANK).slice(-MOST_PASSED));
  const whole = trainingOf(table);
  const column = mainText(whole.columns);
  const mapped = column ? mapRows(table, column) : new Int32Array();
  const text = column && mapped.length > 0 ? { column: column.name, rows: mapped } : null;
  const categories = wordedCategories(table).filter(
    (category) => !picks || category.name !== NONE_OF_THESE || whole.classes.includes(category.name),
  );
  const training = withTextsOf(whole, [pool, passed, mapped]);
  const automatic = isAutomatic(table.project.fitSettings, training.columns);
  return {
    training,
    automatic,
    pool,
    open: open.length,
    passed,
    ahead,
    batch,
    sought,
    categories,
    text,
    separator: picks?.separator,
  };
}
