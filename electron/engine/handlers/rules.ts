import type { rulesMessages } from '@shared/messages/rules';
import { addRule, moveRule, newRule } from '@shared/rules/edits';
import { rulesOf } from '@shared/rules/matches';
import { standingsOf } from '@shared/rules/standing';
import type { Handlers } from './handler';

export const rulesHandlers: Handlers<typeof rulesMessages> = {
  'rules.list': (_, { session: { table } }) => standingsOf(table, rulesOf(table)),

  'rules.preview': ({ condition, category }, { session: { table } }) => {
    const rules = rulesOf(table);
    return standingsOf(table, [...rules, newRule(table, condition, category)])[rules.length];
  },

  'rules.add': ({ condition, category }, { session }) =>
    session.edit(addRule(session.table, newRule(session.table, condition, category))),

  'rules.move': ({ from, to }, { session }) => session.edit(moveRule(session.table, from, to)),
};
