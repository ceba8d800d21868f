import type { reportMessages } from '@shared/messages/report';
import { makeReport, saveReport } from '../report';
import type { Handlers } from './handler';

export const reportHandlers: Handlers<typeof reportMessages> = {
  'report.html': (options, { session }) => makeReport(session, options),

  'report.save': ({ file, ...options }, { session, tickets }) =>
    saveReport(session, options, tickets.destination(file).path),
};
