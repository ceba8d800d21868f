import * as z from 'zod';
import { origins } from '../labelling/records';
import { limits } from '../limits';
import { rowSchema } from './data';
import { message } from './message';

const category = z.string().max(limits.cellCharacters);

export const labelMessages = {
  /** An empty category takes the labels away. */
  'label.give': message()(z.object({ rows: z.array(rowSchema), category, origin: z.enum(origins) })),
};
