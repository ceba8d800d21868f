/** `pigeonhole inspect FILE`: how the file reads. */
import { basename } from 'node:path';
import type { Command } from 'commander';
import { readWhole } from '@engine/files/disk';
import { readInParallel } from '@engine/reading/read-in-parallel';
import type { Note } from '@shared/note';

import type { Column, ColumnKind } from '@shared/table/column';
import { type DateOrder, dateText } from '@shared/table/dates';
import { encodingNames } from '@shared/table/encodings';
import { separatorNames } from '@shared/table/read-options';
import { columnNamed, programOf, type Reading, type Sheet } from '@shared/table/sheet';
import { extentOf, summarise } from '@shared/table/summary';
import { typeColumn } from '@shared/table/type-column';
import { unknownColumn } from '@shared/table/unknown-column';
import { count, figure, listed, plural, quoted } from '@shared/words/format';
import { asOption, dateOrderOption, jsonOption, keepCodesOption } from './options';
import { printNotes, printResult, textTable } from './output';
import { addReadingOptions, type ReadingOptions, readOptionsOf } from './reading';

interface Options extends ReadingOptions {
  as?: [string, ColumnKind][];
  keepCodes?: string[];
  dateOrder?: DateOrder;
  json?: boolean;
}

type ColumnFacts = { name: string; missing: number } & (
  | { kind: 'number'; min: number | null; max: number | null; mean: number | null }
  | { kind: 'date'; min: string | null; max: string | null }
  | { kind: 'category'; levels: Record<string, number> }
  | { kind: 'text' | 'id'; distinct: number }
);

interface Inspection {
  rows: number;
  columns: ColumnFacts[];
  reading: Omit<Reading, 'options' | 'lastRow'>;
  notes: Note[];
}

export function define(command: Command): void {
  addReadingOptions(command)
    .argument('<file>', 'a CSV, TSV, Excel, OpenDocument, SPSS or Stata file')
    .addOption(asOption())
    .addOption(keepCodesOption())
    .addOption(dateOrderOption())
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

function inspect(sheet: Sheet, { as, keepCodes = [], dateOrder }: Options): Inspection {
  const kinds = new Map(as);
  for (const name of [...kinds.keys(), ...keepCodes])
    if (!columnNamed(sheet, name))
      throw unknownColumn(
        sheet.fileName,
        name,
        sheet.columns.map((column) => column.name),
      );
  const typed = sheet.columns.map(({ name, guess }) =>
    typeColumn(name, [sheet], {
      kind: kinds.get(name),
      keepMissingCodes: keepCodes.includes(name),
      dateOrder: guess.orderIsSure ? undefined : dateOrder,
    }),
  );
  const notes: Note[] = [...sheet.notes, ...typed.flatMap(({ notes }) => notes)];
  const { options, lastRow, ...reading } = sheet.reading;
  return {
    rows: sheet.rowNumbers.length,
    columns: typed.map(({ column }) => factsOf(column)),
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
  const { kind, missing, counts } = summarise(column);
  if (kind !== 'category') return { name, kind, missing, distinct: column.levels.length };
  return {
    name,
    kind,
    missing,
    levels: Object.fromEntries(column.levels.map((level, code) => [level, counts[code]])),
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
    return listed(
      commonest.map(([level, rows]) => `${quoted(level)} ${count(rows)}`),
      4,
    );
  }
  if (facts.kind === 'date') return facts.min === null ? '' : `${facts.min} to ${facts.max}`;
  const [min, max, mean] = [facts.min, facts.max, facts.mean].map((value) => figure(value ?? NaN, 4));
  return facts.min === null ? '' : `${min} to ${max}, mean ${mean}`;
}
