import type { reportMessages } from '@shared/messages/report';
import { makeReport, saveReport } from '../report';
import type { Handlers } from './handler';

export const reportHandlers: Handlers<typeof reportMessages> = {
  'report.html': (options, { session }) => makeReport(session, options),

  'report.save': ({ file, ...options }, { session, chosenFiles }) =>
    saveReport(session, options, chosenFiles.destination(file).path),
};
