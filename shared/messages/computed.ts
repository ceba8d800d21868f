import * as z from 'zod';
import type { Preview } from '../project/computed/preview';
import type { ScaleReliability } from '../project/computed/scales';
import { definitionSchema } from '../table/computed';
import { message } from './message';

const column = z.string();

interface AboutComputed {
  formula: string;
  reliability: ScaleReliability | null;
  /** The numbers of the fits that renaming or deleting it would take away. */
  fits: number[];
}

export const computedMessages = {
  'computed.preview': message<Preview>()(z.object({ definition: definitionSchema })),
  'computed.about': message<AboutComputed>()(z.object({ column })),
  /** With `replacing`, that computed column gets this name and definition. */
  'computed.define': message()(
    z.object({
      name: z.string().max(200),
      definition: definitionSchema,
      replacing: column.nullable().default(null),
    }),
  ),
  'computed.delete': message()(z.object({ column })),
};
