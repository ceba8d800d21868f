/** Explain's panels. A slow one is computed when it is first asked for, and kept until its rows or its model change. */
import { columnsAsFitted } from '@shared/fits/as-fitted';
import type { Fit } from '@shared/project/schemas/fit';
import { requireModel } from '@shared/fits/in-use';
import { currentCategories, withCurrentNames } from '@shared/fits/recoding';
import type { Curves } from '@shared/explanation/curves';
import type { Ranking } from '@shared/explanation/ranking';
import { inputsAmong, sampleFor } from '@shared/explanation/subject';
import type { TellingWords } from '@shared/explanation/telling-words';
import type { Walk } from '@shared/explanation/walk/walk';
import { whatIf, type WhatIf } from '@shared/explanation/what-if';
import type { Cell } from '@shared/explanation/what-if-form';
import { createWorkspace, type Workspace } from '@shared/kernel/workspace';
import { quoted } from '@shared/words/format';
import { Latest } from '../latest';
import type { Session } from '../session';

export class Explanations {
  private readonly rankings = new Latest<Promise<Ranking | null>>();
  private readonly wordLists = new Latest<Promise<TellingWords[]>>();
  private readonly curveSets = new Latest<Promise<Curves>>();
  private readonly walks = new Latest<Promise<Walk>>();
  private workspace: Workspace | undefined;

  constructor(private readonly session: Session) {}

  ranking(): Promise<Ranking | null> {
    const { table, project, jobs } = this.session;
    const inUse = requireModel(project);
    const { fit, rule } = inUse;
    return this.rankings.of([inUse.model, JSON.stringify(rule), ...this.dataOf(fit)], () => {
      const model = withCurrentNames(table, inUse);
      const input = { sample: sampleFor(table, fit), model, rule, seed: fit.settings.seed };
      return jobs.run('ranking', input, { title: 'Ranking the columns' });
    });
  }

  words(): Promise<TellingWords[]> {
    const { table, project, jobs } = this.session;
    const inUse = requireModel(project);
    const model = withCurrentNames(table, inUse);
    return this.wordLists.of([inUse.model, ...model.classes], () =>
      jobs.run('words', model, { title: 'Finding telling words' }),
    );
  }

  curves(column: string): Promise<Curves> {
    const { table, project, jobs } = this.session;
    const inUse = requireModel(project);
    const { fit, model } = inUse;
    return this.curveSets.of([model, column, ...this.dataOf(fit)], () => {
      const { classes, rows, labels, weights } = sampleFor(table, fit).training;
      const { names, ofClass } = currentCategories(table, inUse);
      // A row of a category that the model does not know has no curve to stand beside.
      const known = classes.map((name) => names.indexOf(name));
      const training = {
        columns: inputsAmong(columnsAsFitted(table, inUse)),
        classes: names,
        rows,
        labels: labels.map((label) => known[label]),
        weights: new Float64Array(rows.length).map((_, at) =>
          known[labels[at]] < 0 ? 0 : (weights?.[at] ?? 1),
        ),
      };
      return jobs.run(
        'curves',
        { model, ofClass, training, column },
        { title: `Drawing curves along ${quoted(column)}` },
      );
    });
  }

  walk(chosen: { categories: string[]; columns: string[] }): Promise<Walk> {
    const { table, project, jobs } = this.session;
    const { fit, model } = requireModel(project);
    return this.walks.of([model, JSON.stringify(chosen), ...this.dataOf(fit)], () => {
      const input = { ...chosen, training: sampleFor(table, fit).training, penalty: model.penalty };
      return jobs.run('walk', input, { title: 'Drawing the pictures' });
    });
  }

  /** One row is quicker to score here than to send to a job with its models. */
  whatIf(cells: Cell[], category: string | null): WhatIf {
    const { table, project } = this.session;
    const inUse = requireModel(project);
    const { fit, model } = inUse;
    const others = fit.detail?.models.filter((other) => other !== model) ?? [];
    this.workspace ??= createWorkspace();
    return whatIf(this.workspace, [model, ...others], currentCategories(table, inUse), cells, category);
  }

  /** A column stays the same object until something that it depends on changes. */
  private dataOf({ target, features, settings }: Fit): unknown[] {
    const { table, project } = this.session;
    const names = [target, ...features, settings.weight, settings.group].flatMap((name) => name ?? []);
    return [project.leftOut, ...names.map((name) => table.column(name))];
  }
}
