import * as z from 'zod';
import { cleaningSchema, exportFormatSchema, plainCsv } from '../export/format';
import type { ShownRow } from '../grid/shown-rows';
import { viewSchema } from '../grid/view';
import type { Page } from '../labelling/bulk';
import type { FairSet } from '../sample/fair-set';
import type { Curve } from '../labelling/learning/progress';
import { newColumnSchema } from '../labelling/new-column';
import type { Card, Suggestion } from '../labelling/queues/cards';
import { queueSchema } from '../labelling/queues/queue';
import type { TickGroup } from '../labelling/tick-groups';
import { ticksSchema } from '../table/ticks';
import { categoryKeys, type CategorySetup, marks, origins } from '../project/schemas/labels';
import { limits } from '../limits';
import { rowSchema } from './data';
import { message } from './message';
import { chosenFileSchema, nothing } from './project';

const name = z.string().max(limits.cellCharacters);
const rows = z.array(rowSchema);
const origin = z.enum(origins);
/** `after` is the last row shown, or −1. */
const place = { queue: queueSchema, after: z.int().min(-1).default(-1) };
const matches = { view: viewSchema, withLabelled: z.boolean() };

export const MOST_CARD_COLUMNS = 100;

export interface LabelOverview {
  categories: CategorySetup[];
  cardColumns: string[];
  /** Whether there is a column for themes and search by meaning to go by. */
  hasText: boolean;
  /** How many rows wait in the queues that are often empty. */
  waiting: { 'set-aside': number; conflicts: number; sent: number; overlap: number };
  /** False for someone who works alone. */
  hasPeople: boolean;
}

export type SimilarRow = ShownRow & { label: string };

export interface Cards {
  /** How the card on screen stands now. */
  shown: Card | null;
  next: Card[];
  /** Rows that the queue still holds. Null where it has no natural end. */
  left: number | null;
}

export interface LabelProgress extends Curve, Pick<FairSet, 'standing' | 'caveat'> {
  advice: string;
}

/** No accuracy is measured before it would be fair. */
export type AwaitedCheck = Pick<FairSet, 'toGo'>;

export const labelMessages = {
  'label.overview': message<LabelOverview>()(nothing),
  'label.newColumn': message()(newColumnSchema.extend({ categories: z.array(name) })),
  /** Yes/no columns that could be joined into one label column. */
  'label.tickGroups': message<TickGroup[]>()(nothing),
  'label.joinTicks': message()(ticksSchema.extend({ name })),
  'label.addCategories': message()(z.object({ names: z.array(name) })),
  'label.changeCategory': message()(
    z.object({
      name,
      key: z.enum(categoryKeys).nullable().optional(),
      description: name.optional(),
      colour: z.int().nonnegative().optional(),
    }),
  ),
  'label.showColumns': message()(z.object({ columns: z.array(z.string()).min(1).max(MOST_CARD_COLUMNS) })),

  /** An empty category takes the labels away. */
  'label.give': message()(z.object({ rows, category: name, origin })),
  'label.answer': message()(z.object({ row: rowSchema, category: name, origin, withIdentical: z.boolean() })),
  'label.mark': message()(z.object({ row: rowSchema, mark: z.enum(marks) })),
  /** The single rows whose label or mark the last undo or redo changed. They are told once. */
  'label.movedRows': message<number[]>()(nothing),

  'label.cards': message<Cards>()(
    z.object({
      ...place,
      shown: z.object({ row: rowSchema, origin }).nullable().default(null),
      except: rows.default([]),
      sinceRandom: rowSchema.default(0),
      count: z.int().min(0).max(100),
    }),
  ),
  /** Answers once the suggestions are fresh, with how many labels they were learned from: 0 without a model. */
  'label.refit': message<{ labels: number }>()(z.object({ ...place, everyRow: z.boolean().default(false) })),
  'label.findMistakes': message()(nothing),
  /** Null while there are too few labels to tell. */
  'label.progress': message<LabelProgress | AwaitedCheck | null>()(nothing),

  'label.matches': message<Page<{ label: string | null }>>()(z.object({ ...matches, start: rowSchema })),
  /** Refused unless there are still `total` matches, as the person saw. */
  'label.giveMatches': message()(z.object({ ...matches, total: rowSchema, except: rows, category: name })),
  /** The unlabelled rows that are closest to `query`. Without an encoder for the language, that is by words. */
  'label.byMeaning': message<Page<unknown> & { byMeaning: boolean }>()(
    z.object({ query: name, except: rows }),
  ),
  /** The row's text, and the labelled rows that are most like it. Null for a row without text. */
  'label.similar': message<{ text: string; rows: SimilarRow[] } | null>()(z.object({ row: rowSchema })),
  'label.confident': message<Page<Suggestion>>()(z.object({ category: name.nullable() })),
  'label.accept': message()(z.object({ labels: z.array(z.tuple([rowSchema, name])), doubted: rows })),

  'label.export': message()(
    z.object({
      file: chosenFileSchema,
      format: exportFormatSchema.default(plainCsv),
      cleaning: cleaningSchema.optional(),
      columnForEach: z.boolean().default(false),
    }),
  ),
};
