/** A column of the project with another file's under it, in a form that saving the file another way does not change. */
import { unguarded } from '../export/formulas';
import type { Table } from '../project/table';
import type { CodedColumn, Column, ValueColumn } from '../table/column';
import type { ColumnRule } from '../table/rule';
import { columnNamed, type Sheet } from '../table/sheet';
import { spellingKey, variantsAmong } from '../table/spellings';
import { TextIndex } from '../table/text-index';
import { bandsByName } from '../table/type-bands';
import { countCodes, recode } from '../table/type-codes';
import { typeColumn } from '../table/type-column';

const SECONDS_A_DAY = 86_400;

/** A spreadsheet keeps 15 digits. Writing a number out is slow, so short ones are spared it. */
const roundNumber = (value: number): number =>
  Math.round(value * 1e6) / 1e6 === value || Number.isNaN(value) ? value : Number(value.toPrecision(15));

const rounded = (column: ValueColumn): ValueColumn => ({
  ...column,
  values: column.values.map(
    column.kind === 'date' ? (days) => Math.round(days * SECONDS_A_DAY) : roundNumber,
  ),
});

const mayBeRespelt = /^['0]|[.,]0$|\s\s|[^\S ]|[\u0300-\u036f]/;

/** Programs change line breaks and Unicode forms, drop an ID's leading zeros, and write 7 as 7.0. */
const plainSpelling = (text: string): string =>
  unguarded(text)
    .replace(/^0*(\d+)(?:[.,]0)?$/, '$1')
    .replace(/\s+/g, ' ')
    .normalize();

function merged(column: CodedColumn, keyOf: (text: string) => string): CodedColumn {
  const index = new TextIndex();
  const newCodes = Int32Array.from(column.levels, (text) => index.codeOf(keyOf(text)));
  recode(column.codes, newCodes, column.codes);
  return { ...column, levels: index.texts };
}

const respelt = (column: CodedColumn): CodedColumn =>
  column.levels.some((text) => mayBeRespelt.test(text))
    ? merged(column, (text) => (mayBeRespelt.test(text) ? plainSpelling(text) : text))
    : column;

/** t-17 is T-17, unless the project itself has IDs that differ only by case. */
function withoutCase(column: CodedColumn, rowCount: number): CodedColumn {
  const variants = column.kind === 'id' ? variantsAmong(column.levels) : [];
  if (variants.length === 0) return column;
  const ourRows = countCodes({ ...column, codes: column.codes.subarray(0, rowCount) });
  const ours = variants.filter((code) => ourRows[code] > 0).map((code) => column.levels[code]);
  return variantsAmong(ours).length > 0 ? column : merged(column, spellingKey);
}

/** A project of 1 to 12 January had to guess which is the day. The whole month's file knows, and holds the same rows. */
function provenByFile(table: Table, file: Sheet, { name, kind }: ValueColumn): ColumnRule | null {
  const [ours, theirs, rule] = [table.guess(name), columnNamed(file, name)?.guess, table.rule(name)];
  if (!ours || !theirs) return null;
  const [convention, isSure] =
    kind === 'date' ? (['dateOrder', 'orderIsSure'] as const) : (['decimalMark', 'markIsSure'] as const);
  const wasGuessed = !ours[isSure] && rule[convention] === undefined;
  return wasGuessed && theirs[isSure] && theirs[convention] !== ours[convention]
    ? { [convention]: theirs[convention] }
    : null;
}

function sharedValues({ values }: ValueColumn, rowCount: number): number {
  const ours = new Set(values.subarray(0, rowCount));
  return values.subarray(rowCount).filter((value) => ours.has(value)).length;
}

const cellAt = (column: Column, row: number): number | string | undefined =>
  'values' in column ? column.values[row] : column.levels[column.codes[row]];

/**
 * Merges, bands and codes for blank make different rows look alike, so they count only where the file has been through
 * them too, as an export of the cleaned sheet has: it names bands, or they would change none of its cells.
 */
export function ruleForComparing(table: Table, file: Sheet, name: string): ColumnRule {
  const cleaning = table.rule(name);
  const {
    kind,
    decimalMark,
    dateOrder,
    keepSpellings,
    bands,
    renames,
    recodes,
    blankCodes,
    markersAreBlank,
  } = cleaning;
  const asRead = { kind, decimalMark, dateOrder, keepSpellings };
  if (bands?.length) {
    const byName = bandsByName(cleaning);
    return columnNamed(file, name)?.cells.texts.some((text) => byName.has(text)) ? cleaning : asRead;
  }
  if (!renames?.length && !recodes?.length && !blankCodes?.length && !markersAreBlank) return asRead;
  const [before, after] = [asRead, cleaning].map(
    (rule) => typeColumn(name, [...table.sheets, file], rule).column,
  );
  const isClean = file.rowNumbers.every((_, at) =>
    Object.is(cellAt(before, table.rowCount + at), cellAt(after, table.rowCount + at)),
  );
  return isClean ? cleaning : asRead;
}

export function comparable(
  table: Table,
  file: Sheet,
  name: string,
  rule: ColumnRule,
  corrections?: ReadonlyMap<number, string>,
): Column {
  const typed = (by: ColumnRule) => typeColumn(name, [...table.sheets, file], by, corrections).column;
  const column = typed(rule);
  if (!('values' in column)) return withoutCase(respelt(column), table.rowCount);
  const asRead = rounded(column);
  const proven = provenByFile(table, file, column);
  if (!proven) return asRead;
  const asProven = rounded(typed({ ...rule, ...proven }) as ValueColumn);
  return sharedValues(asProven, table.rowCount) > sharedValues(asRead, table.rowCount) ? asProven : asRead;
}
