/** The study of the sheet as it is now. It is computed when first asked for, and kept until its rows or its plan change. */
import { modelInUse } from '@shared/fits/in-use';
import { Problem } from '@shared/problem';
import type { StudyPlan } from '@shared/project/schemas/study-plan';
import { currentPlan, studyInput } from '@shared/study/plan';
import type { StatisticalTable, StudyResult } from '@shared/study/result';
import { Latest } from '../latest';
import type { Session } from '../session';

export class Studies {
  private readonly plans = new Latest<StudyPlan | null>();
  private readonly results = new Latest<Promise<StudyResult>>();

  constructor(private readonly session: Session) {}

  plan(): StudyPlan | null {
    const { table, project } = this.session;
    return this.plans.of([table], () => currentPlan(table, modelInUse(project)?.fit));
  }

  requirePlan(): StudyPlan {
    const plan = this.plan();
    if (!plan) throw new Problem('no-target', 'Choose the outcome first.');
    return plan;
  }

  /** `onEstimates` hears the study before the rest of it is in, if this call is the one that computes it. */
  result(onEstimates?: (result: StatisticalTable) => void): Promise<StudyResult> {
    const { table, project, jobs } = this.session;
    const plan = this.requirePlan();
    const names = [plan.outcome, ...plan.blocks.flat(), plan.weight, plan.group].flatMap(
      (name) => name ?? [],
    );
    // A column stays the same object until something that it depends on changes.
    const columns = names.map((name) => table.column(name));
    return this.results.of(
      [
        JSON.stringify([plan, project.tableChoices]),
        project.leftOut,
        project.columnRules.get(plan.outcome),
        ...columns,
      ],
      () =>
        jobs.run('study', studyInput(table, plan), { title: 'Computing the study', onUpdate: onEstimates }),
    );
  }
}
