import { previewBands } from '@shared/grid/bands-preview';
import { clipboardRows, clipboardText } from '@shared/grid/clipboard';
import { listLevels, profileColumn } from '@shared/grid/column-profile';
import { withEmptyRows } from '@shared/grid/empty-rows';
import { gridRow, usualCharacters } from '@shared/grid/grid-rows';
import { liveFilters } from '@shared/grid/live-filters';
import { fillRange, pasteRange, rowsPastEnd, textsIn } from '@shared/grid/range';
import { shownText } from '@shared/grid/shown-rows';
import { rowsInView, showsWholeSheet, type View } from '@shared/grid/view';
import { editFromGrid } from '@shared/labelling/from-grid';
import { findTickGroups } from '@shared/labelling/tick-groups';
import type { dataMessages } from '@shared/messages/data';
import { Problem } from '@shared/problem';
import { cutColumn } from '@shared/project/edits/bands';
import { readBlankCodes } from '@shared/project/edits/blank-codes';
import { markOrdered, moveCategory, renameCategories } from '@shared/project/edits/categories';
import { leaveOut } from '@shared/project/edits/cells';
import { shelvedWork } from '@shared/project/edits/carry-work';
import { rereadSheet } from '@shared/project/edits/reread';
import { describeRuleChange } from '@shared/project/edits/rule-words';
import { changeRule } from '@shared/project/edits/rules';
import { likelySeparator, setSeparator } from '@shared/project/edits/several';
import { plural, quoted } from '@shared/words/format';
import { exportSheetTo } from '../export-sheet';
import { readSheetFrom, type Session } from '../session';
import { SlowColumns } from '../slow-columns';
import { Views } from '../views';
import type { Handlers } from './handler';

const MOST_LEVELS = 300;
const MOST_NOTES = 100;

const rowsOf = (session: Session, view: View) => session.state(Views).rows(view);
const tableWith = (session: Session, columns?: string[]) => session.state(SlowColumns).tableWith(columns);

export const dataHandlers: Handlers<typeof dataMessages> = {
  'data.page': async ({ view, start, count, columns: asked }, { session }) => {
    await session.state(Views).prepare(view, asked);
    const { table } = session;
    const columns = asked.filter((name) => table.has(name));
    const inView = rowsOf(session, view);
    const rows = Array.from(inView.subarray(start, start + count), (row) => gridRow(table, row, columns));
    return { total: inView.length, start, columns, rows, outdated: session.state(Views).isOutdated(view) };
  },

  'data.position': async ({ view, row }, { session }) => {
    await session.state(Views).prepare(view, []);
    return rowsOf(session, view).indexOf(row);
  },

  'data.cell': async ({ view, position, column }, { session }) => {
    await session.state(Views).prepare(view, [column]);
    return shownText(session.table, column, rowsOf(session, view)[position] ?? -1);
  },

  'data.liveFilters': ({ filters }, { session }) => liveFilters(session.table, filters),

  'data.profiles': async ({ columns }, { session }) => {
    const table = await tableWith(session, columns);
    return columns.filter((name) => table.has(name)).map((name) => profileColumn(table, name));
  },

  'data.levels': async ({ column, search }, { session }) =>
    listLevels(await tableWith(session, [column]), column, search, MOST_LEVELS),

  'data.previewBands': ({ column, cuts }, { session }) => previewBands(session.table, column, cuts),

  'data.howRead': async (_, { session }) => {
    const table = await tableWith(session);
    return {
      reading: table.sheets[0].reading,
      changeable: session.source !== undefined,
      shelved: shelvedWork(table.project),
      files: table.sheets.map(({ fileName, rowNumbers }) => ({ name: fileName, rows: rowNumbers.length })),
      characters: table.names.map((name) => usualCharacters(table, name)),
    };
  },

  'data.notes': async (_, { session }) => {
    const table = await tableWith(session);
    const sheet = table.sheets[0].notes;
    const columns = table.names.flatMap((name) =>
      table.notes(name).map((note) => ({ ...note, column: name })),
    );
    const tickGroups = findTickGroups(table);
    return {
      tickGroups,
      sheet: sheet.slice(0, MOST_NOTES),
      columns: columns.slice(0, MOST_NOTES),
      total: sheet.length + columns.length + tickGroups.length,
    };
  },

  'data.reread': async ({ options }, { session }) => {
    if (!session.source) {
      const name = quoted(session.table.sheets[0].fileName);
      throw new Problem(
        'no-source',
        `This project keeps no copy of ${name}. Choose that file to read it another way.`,
      );
    }
    const sheet = await readSheetFrom(session.jobs, session.source, options);
    session.edit(rereadSheet(session.table, sheet));
  },

  'data.correct': ({ column, row, text }, { session }) =>
    session.edit(editFromGrid(session.table, 'correct', new Map([[column, [[row, text]]]]))),

  'data.fill': ({ view, range, text }, { session }) => {
    const { table } = session;
    const typed = fillRange(table, rowsOf(session, view), range, [[text]]);
    session.edit(editFromGrid(table, text === '' ? 'clear' : 'fill', typed));
  },

  'data.copy': ({ view, range, cut }, { session }) => {
    const { table } = session;
    const inView = rowsOf(session, view);
    const clipboard = clipboardText(textsIn(table, inView, range));
    if (cut) session.edit(editFromGrid(table, 'cut', fillRange(table, inView, range, [['']])));
    return clipboard;
  },

  'data.paste': ({ view, range, clipboard }, { session }) => {
    const texts = clipboardRows(clipboard);
    const newRows = showsWholeSheet(view) ? rowsPastEnd(rowsOf(session, view), range.top, texts) : 0;
    const grown = newRows > 0 ? withEmptyRows(session.table, newRows) : null;
    const { table } = grown ?? session;
    const inView = grown ? rowsInView(table, view) : rowsOf(session, view);
    const covered = pasteRange(table, inView, range, texts);
    const edit = editFromGrid(table, 'paste', fillRange(table, inView, covered, texts));
    session.edit(
      grown
        ? { description: `paste and add ${plural(newRows, 'row')}`, changes: [grown.change, ...edit.changes] }
        : edit,
    );
    return covered;
  },

  'data.leaveOut': ({ view, from, to, out }, { session }) =>
    session.edit(leaveOut(session.table, rowsOf(session, view).subarray(from, to + 1), out)),

  'data.changeRule': ({ column, rule, reset }, { session }) => {
    if (rule.separator !== undefined)
      return session.edit(setSeparator(session.table, column, rule.separator));
    const patch = { ...Object.fromEntries(reset.map((field) => [field, undefined])), ...rule };
    session.edit({
      description: describeRuleChange([column], patch),
      changes: [changeRule(session.table, column, patch)],
    });
    return session.state(SlowColumns).retype(column);
  },

  'data.cutIntoBands': ({ column, cuts }, { session }) =>
    session.edit(cutColumn(session.table, column, cuts)),

  'data.setBlankCodes': ({ column, typed }, { session }) => {
    session.table.require(column);
    const { codes, unused } = readBlankCodes(session.table, column, typed);
    session.edit({
      description: `change what else is blank in ${quoted(column)}`,
      changes: [changeRule(session.table, column, { blankCodes: codes })],
    });
    return unused;
  },

  'data.renameCategories': ({ column, from, to }, { session }) =>
    session.edit(renameCategories(session.table, column, from, to)),

  'data.moveCategory': ({ column, name, by }, { session }) =>
    session.edit(moveCategory(session.table, column, name, by)),

  'data.markOrdered': ({ column, ordered }, { session }) =>
    session.edit(markOrdered(session.table, column, ordered)),

  'data.allowSeveral': ({ column, several, separator }, { session }) => {
    const { table } = session;
    const sign = several ? (separator ?? likelySeparator(table, column)) : null;
    session.edit(setSeparator(table, column, sign));
  },

  'data.export': ({ file, format, cleaning }, { session, chosenFiles }) =>
    exportSheetTo(
      session,
      { ...chosenFiles.destination(file), name: file.name },
      { format, cleaning, withLabels: false },
    ),
};
