import * as z from 'zod';
import { cleaningSchema, exportFormatSchema } from '../export/format';
import type { BandsPreview } from '../grid/bands-preview';
import type { ColumnProfile, Level } from '../grid/column-profile';
import { type Filter, filterSchema } from '../table/filter';
import type { GridRow } from '../grid/grid-rows';
import { type CellRange, rangeSchema } from '../grid/range';
import { viewSchema } from '../grid/view';
import type { TickGroup } from '../labelling/tick-groups';
import { limits } from '../limits';
import type { ColumnNote } from '../table/column-note';
import { type ReadOptions, readOptionsSchema } from '../table/read-options';
import { columnRuleSchema } from '../table/rule';
import type { Reading, SheetNote } from '../table/sheet';
import { message } from './message';
import { chosenFileSchema, nothing } from './project';

export const rowSchema = z.int().nonnegative();
const column = z.string();
const columns = z.array(column).max(200);
const cellText = z.string().max(limits.cellCharacters);
const selection = z.object({ view: viewSchema, range: rangeSchema });

interface GridPage {
  total: number;
  start: number;
  columns: string[];
  rows: GridRow[];
  /** The view is held, and listing it again might give other rows or another order. */
  outdated: boolean;
}

export interface HowRead {
  reading: Reading;
  /** False where the project keeps no copy of its first file, until the person has found that again. */
  changeable: boolean;
  /** Work on rows or columns that this reading lacks, and the options that bring it back. */
  shelved: { rows: number; options: ReadOptions } | null;
  files: { name: string; rows: number }[];
  /** The usual length of each column's cells. */
  characters: number[];
}

export const dataMessages = {
  'data.page': message<GridPage>()(
    z.object({ view: viewSchema, start: rowSchema, count: z.int().min(0).max(500), columns }),
  ),
  /** A row's position in a view, or -1. */
  'data.position': message<number>()(z.object({ view: viewSchema, row: rowSchema })),
  /** The whole of a cell, which a page may cut short. */
  'data.cell': message<string>()(z.object({ view: viewSchema, position: rowSchema, column })),
  'data.liveFilters': message<Filter[]>()(z.object({ filters: z.array(filterSchema) })),
  'data.profiles': message<ColumnProfile[]>()(z.object({ columns })),
  'data.levels': message<{ levels: Level[]; total: number; isOrdered: boolean; separator?: string }>()(
    z.object({ column, search: z.string() }),
  ),
  /** Without cut points, the column's own or some that share its rows out evenly. */
  'data.previewBands': message<BandsPreview>()(
    z.object({ column, cuts: z.array(z.number()).max(limits.categories).nullable() }),
  ),
  'data.howRead': message<HowRead>()(nothing),
  'data.notes': message<{
    sheet: SheetNote[];
    columns: ColumnNote[];
    tickGroups: TickGroup[];
    total: number;
  }>()(nothing),
  'data.reread': message()(z.object({ options: readOptionsSchema })),
  'data.correct': message()(z.object({ column, row: rowSchema, text: cellText })),
  /** One text for every cell of a range. An empty one clears them. */
  'data.fill': message()(selection.extend({ text: cellText })),
  /** Gives a range as text for the clipboard. With `cut` it is also cleared. */
  'data.copy': message<string>()(selection.extend({ cut: z.boolean() })),
  /** Gives the range that the clipboard's text landed on. */
  'data.paste': message<CellRange>()(selection.extend({ clipboard: z.string() })),
  /** The rows at positions `from` to `to` of a view, both included. */
  'data.leaveOut': message()(
    z.object({ view: viewSchema, from: rowSchema, to: rowSchema, out: z.boolean() }),
  ),
  /** `reset` names the fields of the rule that go back to their defaults. */
  'data.changeRule': message()(
    z.object({
      column,
      rule: columnRuleSchema.omit({ added: true, computed: true }),
      reset: z.array(columnRuleSchema.omit({ added: true, computed: true }).keyof()).default([]),
    }),
  ),
  'data.cutIntoBands': message()(
    z.object({ column, cuts: z.array(z.number()).min(1).max(limits.categories) }),
  ),
  /** Gives the codes that no cell holds. */
  'data.setBlankCodes': message<string[]>()(z.object({ column, typed: z.string().max(2000) })),
  'data.renameCategories': message()(z.object({ column, from: z.array(z.string()).min(1), to: z.string() })),
  'data.moveCategory': message()(z.object({ column, name: z.string(), by: z.int() })),
  'data.markOrdered': message()(z.object({ column, ordered: z.boolean() })),
  /** Without a separator, the one that the cells suggest. */
  'data.allowSeveral': message()(
    z.object({ column, several: z.boolean(), separator: z.string().trim().min(1).optional() }),
  ),
  'data.export': message()(
    z.object({
      file: chosenFileSchema,
      format: exportFormatSchema,
      cleaning: cleaningSchema.default({ leftOut: 'omit' }),
    }),
  ),
};
