/** An SPSS or Stata file as a sheet. It says where its table is and what its columns hold, so neither is looked for. */

import { limits } from '../../limits';
import { Problem } from '../../problem';
import { CellsBuilder } from '../../table/cells-builder';
import { encodings } from '../../table/encodings';
import type { ReadOptions } from '../../table/read-options';
import type { Sheet, SheetNote } from '../../table/sheet';
import { sum } from '../../sum';
import { count, quoted } from '../../words/format';
import type { SheetFile } from '../file-format';
import { nameColumns } from '../finding/column-names';
import { type Grid, GridBuilder, tooLarge } from '../grid';
import type { Variable } from './dataset';
import { declaredColumn } from './declared-column';
import { readSpss } from './spss';
import { readStata } from './stata';
import { Strings } from './strings';

const readers = { spss: readSpss, stata: readStata };
type Format = keyof typeof readers;

function readCases(file: SheetFile, format: Format, strings: Strings): { variables: Variable[]; grid: Grid } {
  const { variables, cases } = readers[format](file, strings);
  if (variables.length > limits.columns)
    throw tooLarge(file.name, `more than ${count(limits.columns)} columns`);
  if (sum(variables.map(({ valueLabels }) => valueLabels.size)) > limits.texts)
    throw tooLarge(file.name, `more than ${count(limits.texts)} value labels`);
  const builder = new GridBuilder(file.name);
  for (const values of cases) builder.addCase(builder.rows + 1, values);
  if (builder.rows * variables.length > limits.cells)
    throw tooLarge(file.name, `more than ${count(limits.cells)} cells`);
  if (builder.rows === 0)
    throw new Problem('no-rows', `${file.name} has no cases. Choose a file that holds data.`);
  return { variables, grid: builder.finish() };
}

const weightNote = ({ name }: { name: string }): SheetNote => ({
  code: 'declared-weight',
  message: `The file weights its cases by ${quoted(name)}. A project that starts from it does too, unless you choose no weight under Options.`,
});

export function readDataset(file: SheetFile, format: Format, options: ReadOptions): Sheet {
  const strings = new Strings(file.name, options.encoding);
  const { variables, grid } = readCases(file, format, strings);
  const { rowNumbers } = grid;
  const names = nameColumns(variables.map(({ name }, position) => ({ position, texts: [name] })));
  const columns = variables.map((variable, position) => {
    const cells = grid.columns[position] ?? new CellsBuilder(rowNumbers.length).finish(rowNumbers.length);
    return { name: names[position].name, position, ...declaredColumn(variable, cells, position === 0) };
  });
  return {
    fileName: file.name,
    reading: {
      format,
      sheetNames: [],
      sheet: null,
      headerRow: 0,
      lastRow: rowNumbers.length,
      separator: null,
      decimalMark: '.',
      encoding: encodings.find((name) => name === strings.encoding) ?? null,
      setAside: [],
      options,
    },
    rowNumbers,
    columns,
    notes: columns.filter(({ guess }) => guess.declared?.isWeight).map(weightNote),
  };
}
