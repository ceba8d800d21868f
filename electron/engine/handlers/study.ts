import type { studyMessages } from '@shared/messages/study';
import { setValue } from '@shared/project/change';
import { leaveOut } from '@shared/project/edits/cells';
import type { StudyPlan } from '@shared/project/schemas/study-plan';
import { firstPlan, tidied, withColumnsIn } from '@shared/study/plan';
import { studySetup } from '@shared/study/setup';
import { quoted } from '@shared/words/format';
import type { Session } from '../session';
import { handIn } from '../study/hand-in';
import { Studies } from '../study/studies';
import type { Handlers } from './handler';

function changePlan(session: Session, changes: Partial<StudyPlan>): void {
  const plan = tidied(session.table, { ...session.state(Studies).requirePlan(), ...changes });
  session.edit({ description: 'change the study', changes: [setValue('studyPlan', plan)] });
}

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

  'study.changePlan': (changes, { session }) => changePlan(session, changes),

  'study.place': ({ columns, block }, { session }) => {
    const { blocks } = session.state(Studies).requirePlan();
    changePlan(session, { blocks: withColumnsIn(session.table, blocks, columns, block) });
  },

  'study.leaveOut': ({ rows }, { session }) => session.edit(leaveOut(session.table, rows, true)),

  'study.handIn': ({ what, file }, { session, chosenFiles }) =>
    handIn(session, what, chosenFiles.destination(file).path),

  'study.choose': (choices, { session }) =>
    session.edit({
      description: 'change the study’s reference',
      changes: [setValue('tableChoices', choices)],
    }),
};
