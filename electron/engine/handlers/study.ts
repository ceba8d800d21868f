import type { studyMessages } from '@shared/messages/study';
import { setValue } from '@shared/project/change';
import { firstPlan, tidied } from '@shared/study/plan';
import { studySetup } from '@shared/study/setup';
import { quoted } from '@shared/words/format';
import { Studies } from '../study/studies';
import type { Handlers } from './handler';

export const studyHandlers: Handlers<typeof studyMessages> = {
  'study.setup': (_, { session }) => studySetup(session.table, session.state(Studies).plan()),

  'study.result': (_, engine) =>
    engine.session.state(Studies).result((result) => engine.emit('earlyStudy', result)),

  'study.setOutcome': ({ column }, { session }) => {
    const { table, project } = session;
    table.require(column);
    const plan = firstPlan(table, column, session.state(Studies).plan() ?? project.fitSettings);
    session.edit({
      description: `study ${quoted(column)}`,
      changes: [setValue('studyPlan', plan), setValue('target', project.target ?? column)],
    });
  },

  'study.changePlan': (changes, { session }) => {
    const plan = tidied(session.table, { ...session.state(Studies).requirePlan(), ...changes });
    session.edit({ description: 'change the study', changes: [setValue('studyPlan', plan)] });
  },

  'study.choose': (choices, { session }) =>
    session.edit({
      description: 'change the study’s reference',
      changes: [setValue('tableChoices', choices)],
    }),
};
