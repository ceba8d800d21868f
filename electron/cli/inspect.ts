/** `pigeonhole inspect FILE`: how the file reads. */
import { basename } from 'node:path';
import type { Command } from 'commander';
import { readWhole } from '@engine/files/disk';
import { readInParallel } from '@engine/reading/read-in-parallel';
import type { Note } from '@shared/note';
import { applyChanges, type Edit } from '@shared/project/change';
import { newProject } from '@shared/project/project';
import { Table } from '@shared/project/table';
import type { Column } from '@shared/table/column';
import { dateText } from '@shared/table/dates';
import { encodingNames } from '@shared/table/encodings';
import { categoriesOf, countCategories } from '@shared/table/picks';
import { separatorNames } from '@shared/table/read-options';
import { programOf, type Reading, type Sheet } from '@shared/table/sheet';
import { extentOf, summarise } from '@shared/table/summary';
import { count, figure, listed, plural, quoted } from '@shared/words/format';
import { addColumnOptions, applyColumnOptions, type ColumnOptions } from './column-options';
import { jsonOption } from './options';
import { printNotes, printResult, textTable } from './output';
import { addReadingOptions, type ReadingOptions, readOptionsOf } from './reading';

interface Options extends ReadingOptions, ColumnOptions {
  json?: boolean;
}

type ColumnFacts = { name: string; label?: string; missing: number } & (
  | { kind: 'number'; min: number | null; max: number | null; mean: number | null }
  | { kind: 'date'; min: string | null; max: string | null }
  | { kind: 'category'; levels: Record<string, number>; separator?: string }
  | { kind: 'text' | 'id'; distinct: number }
);

interface Inspection {
  rows: number;
  columns: ColumnFacts[];
  reading: Omit<Reading, 'options' | 'lastRow'>;
  notes: Note[];
}

export function define(command: Command): void {
  addColumnOptions(addReadingOptions(command))
    .argument('<file>', 'a CSV, TSV, Excel, OpenDocument, SPSS or Stata file')
    .addOption(jsonOption())
    .action(async (path: string, options: Options) => {
      const sheet = await readInParallel(
        { name: basename(path), bytes: await readWhole(path) },
        readOptionsOf(options),
      );
      const inspection = inspect(sheet, options);
      printResult(inspection, options.json, asLines);
      printNotes(inspection.notes);
    });
}

function inspect(sheet: Sheet, given: Options): Inspection {
  const project = {
    table: new Table(newProject(sheet)),
    edit({ changes }: Edit) {
      this.table = new Table(applyChanges(this.table.project, changes).project, this.table);
    },
  };
  applyColumnOptions(project, given);
  const { table } = project;
  const notes: Note[] = [...sheet.notes, ...table.names.flatMap((name) => table.notes(name))];
  const { options, lastRow, ...reading } = sheet.reading;
  return {
    rows: sheet.rowNumbers.length,
    columns: table.names.map((name) => ({ ...factsOf(table.column(name)), label: table.label(name) })),
    reading,
    notes: notes.map(({ code, message, column, question }) => ({ code, message, column, question })),
  };
}

function factsOf(column: Column): ColumnFacts {
  const { name } = column;
  if ('values' in column) {
    const { kind } = column;
    const { missing, min, max, mean } = extentOf(column.values);
    const date = (days: number | null) => (days === null ? null : dateText(days));
    return kind === 'number'
      ? { name, kind, missing, min, max, mean }
      : { name, kind, missing, min: date(min), max: date(max) };
  }
  const { missing, counts } = summarise(column);
  if (column.kind !== 'category') return { name, kind: column.kind, missing, distinct: column.levels.length };
  const rows = countCategories(column, counts);
  const held = categoriesOf(column).map((level, code) => [level, rows[code]] as const);
  const levels = Object.fromEntries(column.picks ? held.filter(([, rows]) => rows > 0) : held);
  return {
    name,
    kind: column.kind,
    missing,
    levels,
    ...(column.picks && { separator: column.picks.separator }),
  };
}

function asLines({ rows, columns, reading }: Inspection): string[] {
  const spreadsheet = [
    reading.sheet !== null && `Sheet: ${reading.sheet}`,
    `Header: ${reading.headerRow === null ? 'none' : `row ${reading.headerRow}`}`,
    reading.separator && `Separator: ${separatorNames[reading.separator].toLowerCase()}`,
    `Decimal mark: ${reading.decimalMark === '.' ? 'point' : 'comma'}`,
  ];
  const program = programOf(reading);
  const how = [
    ...(program ? [`Format: ${program}`] : spreadsheet),
    reading.encoding && `Encoding: ${encodingNames[reading.encoding]}`,
  ];
  const table = columns.map((facts) => [facts.name, facts.kind, count(facts.missing), contentOf(facts)]);
  return [
    `${plural(rows, 'row')}, ${plural(columns.length, 'column')}`,
    how.filter(Boolean).join('. '),
    '',
    ...textTable([['Column', 'Kind', 'Blank', 'Holds'], ...table], 'llrl'),
  ];
}

function contentOf(facts: ColumnFacts): string {
  if ('distinct' in facts) return plural(facts.distinct, 'different value');
  if (facts.kind === 'category') {
    const commonest = Object.entries(facts.levels).sort((a, b) => b[1] - a[1]);
    const names = listed(
      commonest.map(([level, rows]) => `${quoted(level)} ${count(rows)}`),
      4,
    );
    return facts.separator ? `several of ${names}` : names;
  }
  if (facts.kind === 'date') return facts.min === null ? '' : `${facts.min} to ${facts.max}`;
  const [min, max, mean] = [facts.min, facts.max, facts.mean].map((value) => figure(value ?? NaN, 4));
  return facts.min === null ? '' : `${min} to ${max}, mean ${mean}`;
}
