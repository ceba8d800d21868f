import { previewBands } from '@shared/grid/bands-preview';
import { listLevels, profileColumn } from '@shared/grid/column-profile';
import { gridRow, usualCharacters } from '@shared/grid/grid-rows';
import { shownText } from '@shared/grid/shown-rows';
import { labelFromGrid } from '@shared/labelling/give';
import type { dataMessages } from '@shared/messages/data';
import { Problem } from '@shared/problem';
import { moveCategory, renameCategories } from '@shared/project/edits/categories';
import { correctCell, leaveOut } from '@shared/project/edits/cells';
import { rereadSheet } from '@shared/project/edits/reread';
import { changeRule } from '@shared/project/edits/rules';
import { quoted } from '@shared/words/format';
import { readSheetFrom } from '../session';
import { Views } from '../views';
import type { Handlers } from './handler';

const MOST_LEVELS = 300;
const MOST_NOTES = 100;

export const dataHandlers: Handlers<typeof dataMessages> = {
  'data.page': ({ view, start, count, columns: asked }, { session }) => {
    const { table } = session;
    const columns = asked.filter((name) => table.has(name));
    const inView = session.state(Views).rows(view);
    const rows = Array.from(inView.subarray(start, start + count), (row) => gridRow(table, row, columns));
    return { total: inView.length, start, columns, rows };
  },

  'data.position': ({ view, row }, { session }) => session.state(Views).rows(view).indexOf(row),

  'data.cell': ({ column, row }, { session }) => shownText(session.table, column, row),

  'data.profiles': ({ columns }, { session: { table } }) =>
    columns.filter((name) => table.has(name)).map((name) => profileColumn(table, name)),

  'data.levels': ({ column, search }, { session }) => listLevels(session.table, column, search, MOST_LEVELS),

  'data.previewBands': ({ column, cuts }, { session }) => previewBands(session.table, column, cuts),

  'data.howRead': (_, { session: { table, source } }) => ({
    reading: table.sheets[0].reading,
    changeable: source !== undefined,
    files: table.sheets.map(({ fileName, rowNumbers }) => ({ name: fileName, rows: rowNumbers.length })),
    characters: table.names.map((name) => usualCharacters(table, name)),
  }),

  'data.notes': (_, { session: { table } }) => {
    const sheet = table.sheets[0].notes;
    const columns = table.names.flatMap((name) =>
      table.notes(name).map((note) => ({ ...note, column: name })),
    );
    return {
      sheet: sheet.slice(0, MOST_NOTES),
      columns: columns.slice(0, MOST_NOTES),
      total: sheet.length + columns.length,
    };
  },

  'data.reread': async ({ options }, { session }) => {
    if (!session.source) {
      const name = quoted(session.table.sheets[0].fileName);
      throw new Problem(
        'no-source',
        `A saved project does not hold the original file. Open ${name} to read it another way.`,
      );
    }
    const sheet = await readSheetFrom(session.jobs, session.source, options);
    session.edit(rereadSheet(session.table, sheet));
  },

  'data.correct': ({ column, row, text }, { session }) => {
    const { table, project } = session;
    const isLabel = column === project.target;
    session.edit(isLabel ? labelFromGrid(table, row, text) : correctCell(table, column, row, text));
  },

  'data.leaveOut': ({ view, from, to, out }, { session }) =>
    session.edit(
      leaveOut(
        session.table,
        session
          .state(Views)
          .rows(view)
          .subarray(from, to + 1),
        out,
      ),
    ),

  'data.changeRule': ({ column, rule, reset }, { session }) => {
    const patch = { ...Object.fromEntries(reset.map((field) => [field, undefined])), ...rule };
    session.edit({
      description: `change how ${quoted(column)} is read`,
      changes: [changeRule(session.table, column, patch)],
    });
  },

  'data.renameCategories': ({ column, from, to }, { session }) =>
    session.edit(renameCategories(session.table, column, from, to)),

  'data.moveCategory': ({ column, name, by }, { session }) =>
    session.edit(moveCategory(session.table, column, name, by)),
};
