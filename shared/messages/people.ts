import * as z from 'zod';
import type { Agreement } from '../people/agreement/agreement';
import type { Disagreements } from '../people/disagreements';
import { type Share, sharingSchema } from '../people/shares';
import { rowSchema } from './data';
import { message } from './message';
import { chosenFileSchema, nothing } from './project';

export interface DisagreementsPage extends Disagreements {
  total: number;
  open: number;
  settled: number;
  /** Open rows that a majority would settle. */
  majorities: number;
}

export const peopleMessages = {
  'people.shares': message<Share[]>()(nothing),
  /** What `people.shareOut` would give each person to label. */
  'people.previewShares': message<Share[]>()(sharingSchema),
  'people.shareOut': message()(sharingSchema),
  'people.writeWorkbook': message()(z.object({ person: z.string(), file: chosenFileSchema })),
  /** Null while no row has the labels of two people. */
  'people.agreement': message<Agreement | null>()(nothing),
  'people.disagreements': message<DisagreementsPage>()(
    z.object({ withSettled: z.boolean(), start: rowSchema }),
  ),
  'people.settle': message()(z.object({ row: rowSchema, categories: z.array(z.string()) })),
  'people.settleByMajority': message()(nothing),
};
