import * as z from 'zod';
import { choicesSchema } from '../incoming/choices';
import type { LabelsPreview, RowsPreview } from '../incoming/previews';
import type { ColumnMatch } from '../matching/columns';
import type { DateOrder } from '../table/dates';
import { message } from './message';
import { chosenFileSchema, nothing } from './project';

/** What can be done with a spreadsheet that arrives while a project is open. */
export interface Offer {
  name: string;
  /** Of a workbook. */
  sheet: string | null;
  rows: number;
  /** How many of the project's columns it has. */
  sharedColumns: number;
  canScore: boolean;
  canAdd: boolean;
  /** Whether it has a column to learn from. A list of IDs with their outcomes has none. */
  hasInputs: boolean;
  canBringLabels: boolean;
  /** A workbook that was shared out from this project. */
  isShare: boolean;
}

/** How a file's columns stand to the project's. */
export interface FileLayout {
  sheet: string | null;
  sheetNames: string[];
  /** Columns that the file lacks under their own names. */
  questions: ColumnMatch[];
  /** The file's columns that may answer them, each with a few of its cells. */
  samples: [column: string, cells: string[]][];
  spare: string[];
  /** The columns that rows can be found by. */
  shared: string[];
  /** The file's column with the labels. */
  labelColumn: string | null;
  /** Set where the file is an export of predictions. */
  finalCategory: string | null;
  unclearDate: { example: string; order: DateOrder } | null;
}

const file = z.object({ file: chosenFileSchema });
const purpose = z.enum(['rows', 'labels']);
const choices = z.object({ choices: choicesSchema });

export const incomingMessages = {
  /** Reads the file. Null, and nothing is read, where it should simply open: it is a project, or no work is open. */
  'incoming.offer': message<Offer | null>()(file),
  /** For the file that is held, as the project stands now. */
  'incoming.offerAgain': message<Offer>()(nothing),
  /** For labels, the file may be a colleague's copy of the project. */
  'incoming.open': message<Offer>()(file.extend({ purpose: purpose.optional() })),
  /** Takes the file that Predict is showing. */
  'incoming.takeScored': message<Offer>()(nothing),
  'incoming.chooseSheet': message<Offer>()(z.object({ sheet: z.string() })),
  'incoming.close': message()(nothing),
  'incoming.layout': message<FileLayout>()(choices.extend({ purpose })),
  'incoming.previewRows': message<RowsPreview>()(choices),
  'incoming.addRows': message<RowsPreview>()(choices),
  'incoming.previewLabels': message<LabelsPreview>()(choices),
  'incoming.bringLabels': message<LabelsPreview>()(choices),
};
