/** A table as the APA has it: ruled above and below the headings and at the foot, and nowhere else. */
import {
  AlignmentType,
  BorderStyle,
  Paragraph,
  Table,
  TableBorders,
  TableCell,
  TableLayoutType,
  TableRow,
  TextRun,
  WidthType,
} from 'docx';
import type { Section } from '../study/print/section';
import { sum } from '../sum';
import { xmlSafe } from './xml-safe';

/** In twentieths of a point: A4 within its margins, a figure's character, a cell's padding, and the names' least room. */
const PAGE_WIDTH = 9026;
const [CHARACTER, PADDING, NAMES] = [92, 140, 1700];
const LONGEST_WORD = 14;
/** A table with more rows than this may break between pages. */
const MOST_KEPT_TOGETHER = 26;
const SYMBOLS = ['p', 'B', 'SE', 'z', 'df', 'OR'];
const rule = { style: BorderStyle.SINGLE, size: 6, color: '000000' };

/** Where a cell may go on to a second line: before its brackets, or after a statistic's name. */
const BREAK = / (?=\()|(?<= =) /;

/** In the widths of digits. Spaces, marks and brackets take about half. */
const lengthOf = (text: string) => (text.length + text.replace(/[ .,;()[\]]/g, '').length) / 2;

/** A heading may always wrap, and the figures only in a table that is too wide otherwise. */
function widthsOf({ headings, rows, nameCount }: Section): number[] {
  const measured = (longest: (cell: string) => number) =>
    headings.map((heading, column) => {
      const words = heading.split(' ').map((word) => Math.min(LONGEST_WORD, word.length + 2));
      const characters = rows.reduce(
        (most, cells) => Math.max(most, longest(cells[column])),
        Math.max(...words),
      );
      return column < nameCount ? 0 : PADDING + CHARACTER * characters;
    });
  const unbroken = measured(lengthOf);
  return NAMES + sum(unbroken) <= PAGE_WIDTH
    ? unbroken
    : measured((cell) => Math.max(...cell.split(BREAK).map(lengthOf)));
}

/** The columns of figures, in as few runs of about equal width as fit across a page. */
function columnRuns(widths: number[]): number[][] {
  const room = PAGE_WIDTH - NAMES;
  const share = sum(widths) / Math.ceil(sum(widths) / room);
  const runs: number[][] = [[]];
  let used = 0;
  for (const [column, width] of widths.entries()) {
    if (width === 0) continue;
    if (used > 0 && (used + width > room || used >= share)) {
      runs.push([]);
      used = 0;
    }
    runs[runs.length - 1].push(column);
    used += width;
  }
  return runs;
}

function tableOf(section: Section, columns: number[], least: number[]): Table {
  const { headings, nameCount, rows } = section;
  const longestName = rows.reduce((most, cells) => Math.max(most, cells[nameCount - 1].length), 0);
  const names = Math.min(PAGE_WIDTH - sum(least), Math.max(NAMES, 2 * PADDING + CHARACTER * longestName));
  const spare = (PAGE_WIDTH - names - sum(least)) / columns.length;
  const widths = [names, ...least.map((width) => width + spare)].map(Math.floor);
  const isGrouped = nameCount > 1;

  const cell = (text: string, at: number, place: 'heading' | 'group' | 'body' | 'last') =>
    new TableCell({
      width: { size: place === 'group' ? sum(widths) : widths[at], type: WidthType.DXA },
      columnSpan: place === 'group' ? widths.length : undefined,
      borders: place === 'heading' ? { top: rule, bottom: rule } : place === 'last' ? { bottom: rule } : {},
      verticalAlign: place === 'heading' ? 'bottom' : 'top',
      children: [
        new Paragraph({
          style: 'TableText',
          alignment: at === 0 ? AlignmentType.LEFT : AlignmentType.RIGHT,
          indent: at === 0 && isGrouped && (place === 'body' || place === 'last') ? { left: 140 } : undefined,
          keepNext: place !== 'body' || rows.length <= MOST_KEPT_TOGETHER,
          children: [
            new TextRun({
              text: xmlSafe(
                at > 0 ? text.replace(/ to |(?<=\(n) = /g, (joint) => joint.replaceAll(' ', '\u00a0')) : text,
              ),
              italics: place === 'group' || (place === 'heading' && SYMBOLS.includes(text)),
            }),
          ],
        }),
      ],
    });
  const shown = (cells: string[]) => [cells[nameCount - 1], ...columns.map((column) => cells[column])];
  const body = rows.flatMap((cells, row) => [
    ...(isGrouped && cells[0] !== rows[row - 1]?.[0]
      ? [new TableRow({ children: [cell(cells[0], 0, 'group')] })]
      : []),
    new TableRow({
      cantSplit: true,
      children: shown(cells).map((text, at) => cell(text, at, row === rows.length - 1 ? 'last' : 'body')),
    }),
  ]);
  return new Table({
    width: { size: PAGE_WIDTH, type: WidthType.DXA },
    columnWidths: widths,
    layout: TableLayoutType.FIXED,
    borders: TableBorders.NONE,
    margins: { left: 60, right: 60 },
    rows: [
      new TableRow({
        tableHeader: true,
        children: shown(headings).map((text, at) => cell(text, at, 'heading')),
      }),
      ...body,
    ],
  });
}

/** A table that is too wide for the page goes on below, with its names again. */
export function wordTables(section: Section): Table[] {
  const widths = widthsOf(section);
  return columnRuns(widths).map((columns) =>
    tableOf(
      section,
      columns,
      columns.map((column) => widths[column]),
    ),
  );
}
