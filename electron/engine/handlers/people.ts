import { PAGE_ROWS } from '@shared/labelling/bulk';
import type { peopleMessages } from '@shared/messages/people';
import {
  allDisagreements,
  majorities,
  openDisagreements,
  settleAs,
  sideBySide,
} from '@shared/people/disagreements';
import { previewShares, shareOut, sharesOf } from '@shared/people/shares';
import { agreementIn, writeWorkbookTo } from '../labelling/people';
import type { Handlers } from './handler';

export const peopleHandlers: Handlers<typeof peopleMessages> = {
  'people.shares': (_, { session }) => sharesOf(session.table),

  'people.previewShares': (sharing, { session }) => previewShares(session.table, sharing),

  'people.shareOut': (sharing, { session }) => session.edit(shareOut(session.table, sharing)),

  'people.writeWorkbook': ({ person, file }, { session, chosenFiles }) =>
    writeWorkbookTo(session, chosenFiles.destination(file).path, { person }),

  'people.agreement': (_, { session }) => agreementIn(session),

  'people.disagreements': ({ withSettled, start }, { session: { table } }) => {
    const [open, all] = [openDisagreements(table), allDisagreements(table)];
    const listed = withSettled ? all : open;
    return {
      ...sideBySide(table, listed.subarray(start, start + PAGE_ROWS)),
      total: listed.length,
      open: open.length,
      settled: all.length - open.length,
      majorities: majorities(table).length,
    };
  },

  'people.settle': ({ row, categories }, { session }) =>
    session.edit(settleAs(session.table, [[row, categories]])),

  'people.settleByMajority': (_, { session }) =>
    session.edit(settleAs(session.table, majorities(session.table))),
};
