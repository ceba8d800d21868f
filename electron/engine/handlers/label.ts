import { giveLabels } from '@shared/labelling/give';
import type { labelMessages } from '@shared/messages/label';
import type { Handlers } from './handler';

export const labelHandlers: Handlers<typeof labelMessages> = {
  'label.give': ({ rows, category, origin }, { session }) => {
    const labels = rows.map((row) => [row, category] as const);
    session.edit(giveLabels(session.table, labels, origin));
  },
};
