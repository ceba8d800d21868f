/** A date's month or weekday, as categories. Its trend is a straight term. */
import * as z from 'zod';
import { BLANK, type ValueColumn } from '../table/column';
import { quoted } from '../words/format';
import {
  type CodedCells,
  countValues,
  hasEveryShare,
  oneHot,
  valueFields,
  valuePlaces,
  writeValues,
} from './one-hot';
import { type CodesShape, oneColumn } from './shape';

const MILLISECONDS_A_DAY = 86_400_000;

const periods = ['month', 'weekday'] as const;
type Period = (typeof periods)[number];

// prettier-ignore
const calendar: Record<Period, string[]> = {
  month: ['January', 'February', 'March', 'April', 'May', 'June', 'July', 'August', 'September', 'October', 'November', 'December'],
  weekday: ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'],
};

export function calendarCells(column: ValueColumn, period: Period, rows: Int32Array): CodedCells {
  const date = new Date(0);
  const codes = rows.map((row) => {
    date.setTime(Math.floor(column.values[row]) * MILLISECONDS_A_DAY);
    const code = period === 'month' ? date.getUTCMonth() : date.getUTCDay();
    return Number.isNaN(code) ? BLANK : code;
  });
  return { codes, indexes: rows.map((_, at) => at), levels: calendar[period] };
}

const schema = z
  .object({ shape: z.literal('date-part'), columns: oneColumn, period: z.enum(periods), ...valueFields })
  .refine(hasEveryShare);

const shape: CodesShape<z.infer<typeof schema>> = {
  ...oneHot,

  learn(column, _, { rows, weights, forStudy }) {
    // Seventeen lines for each date would bury a study's tables.
    if (column.kind !== 'date' || forStudy) return [];
    return periods.map((period) => ({
      shape: 'date-part',
      columns: [column.name],
      period,
      ...countValues(calendarCells(column, period, rows), weights),
    }));
  },

  suits: ({ columns }, summaryOf) => summaryOf(columns[0])?.kind === 'date',
  phrase: ({ columns, period }) => `the ${period} of ${quoted(columns[0])}`,

  write({ columns, period, values }, place, { workspace, column, rows }, matrix) {
    const cells = calendarCells(column<'date'>(columns[0]), period, rows);
    writeValues(valuePlaces(workspace, values), cells, place, matrix);
  },
};

export const datePart = { schema, ...shape };
