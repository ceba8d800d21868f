import { reportOptionsSchema } from '../report/options';
import { message } from './message';
import { chosenFileSchema } from './project';

export const reportMessages = {
  /** For the host to turn into a PDF. */
  'report.html': message<string>()(reportOptionsSchema),
  'report.save': message()(reportOptionsSchema.extend({ file: chosenFileSchema })),
};
