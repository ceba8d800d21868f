import { formulaOf } from '@shared/formula/forms';
import type { computedMessages } from '@shared/messages/computed';
import { defineColumn, deleteColumn, fitsNeeding, requireComputed } from '@shared/project/computed/edits';
import { previewRows, previewOf } from '@shared/project/computed/preview';
import { scaleReliability } from '@shared/project/computed/scales';
import type { Handlers } from './handler';

export const computedHandlers: Handlers<typeof computedMessages> = {
  'computed.preview': ({ definition }, { session }) => previewOf(session.table, definition),

  'computed.about': ({ column }, { session: { table, project } }) => {
    const { definition } = requireComputed(table, column);
    return {
      formula: formulaOf(definition),
      reliability: scaleReliability(table, definition, previewRows(table)),
      fits: fitsNeeding(project, column),
    };
  },

  'computed.define': ({ name, definition, replacing }, { session }) =>
    session.edit(defineColumn(session.table, name, definition, replacing)),

  'computed.delete': ({ column }, { session }) => session.edit(deleteColumn(session.table, column)),
};
