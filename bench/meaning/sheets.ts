/** Public texts with their labels, and the fits that Compare makes of them. */
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { InlineJobs } from '@engine/jobs/inline-jobs';
import { Session } from '@engine/session';
import { setValue } from '@shared/project/change';
import { defaultFitSettings, type FitSettings } from '@shared/project/schemas/fit-settings';
import { seededRandom } from '@shared/random/random';
import { ReaderPool } from '../../electron/encoder/reader-pool';
import { dataFile } from '../frame/files';

/** A text, its label, and perhaps more. */
export type Row = string[];

const jobs = new InlineJobs(undefined, undefined, new ReaderPool());

/** `name` is beside the public tables, or in ../texts. */
export const rowsOf = (name: string): Row[] =>
  Papa.parse<Row>(readFileSync(dataFile(`${name}.csv`), 'utf8').trim()).data.slice(1);

/** `others` names the further columns to keep. */
export function csvOf(rows: Row[], others: string[] = []): Buffer {
  const header = ['text', 'label', ...others];
  return Buffer.from(Papa.unparse([header, ...rows.map((row) => row.slice(0, header.length))]));
}

export async function sessionOf(
  rows: Row[],
  settings: Partial<FitSettings> = {},
  others: string[] = [],
): Promise<Session> {
  const session = await Session.open({ name: 'texts.csv', bytes: csvOf(rows, others) }, jobs);
  const changes = [
    setValue('target', 'label'),
    setValue('fitSettings', { ...defaultFitSettings, ...settings }),
  ];
  session.edit({ description: 'set the options', changes });
  return session;
}

/** Made up of BANKING77's messages: a sixth of each text's are of its own category, one of twenty. */
export function madeUpTexts(count: number, messagesEach: number): Row[] {
  const all = rowsOf('banking77_train');
  const random = seededRandom(1);
  const pick = (rows: Row[]) => rows[Math.floor(random() * rows.length)][0];
  const labels = [...new Set(all.map(([, label]) => label))].slice(0, 20);
  const own = labels.map((wanted) => all.filter(([, label]) => label === wanted));
  return Array.from({ length: count }, (_, row) => {
    const messages = Array.from({ length: messagesEach }, (_, at) =>
      pick(at % 6 === 0 ? own[row % 20] : all),
    );
    return [`${messages.join(' ')} ${row}`, labels[row % 20]];
  });
}
