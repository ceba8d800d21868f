/** Explain's panels. A slow one is computed when it is first asked for, and kept until its rows or its model change. */
import type { Reading } from '@shared/effects/inputs';
import type { Fit } from '@shared/project/schemas/fit';
import { requireModel } from '@shared/fits/in-use';
import { currentCategories, withCurrentNames } from '@shared/fits/recoding';
import type { CombinationPicture } from '@shared/explanation/combinations/pictures';
import type { Curves } from '@shared/explanation/curves/curves';
import { type Drawing, drawingOf } from '@shared/explanation/drawing';
import { sampleFor } from '@shared/explanation/subject';
import type { TellingWords } from '@shared/explanation/telling-words';
import type { Walk } from '@shared/explanation/walk/walk';
import { whatIf, type WhatIf } from '@shared/explanation/what-if';
import type { Cell } from '@shared/explanation/what-if-form';
import { createWorkspace, type Workspace } from '@shared/kernel/workspace';
import { quoted } from '@shared/words/format';
import { Latest } from '../latest';
import type { Session } from '../session';
import { Overviews } from './overviews';

export class Explanations {
  private readonly pictures = new Latest<Promise<CombinationPicture[]>>();
  private readonly wordLists = new Latest<Promise<TellingWords[]>>();
  private readonly curveSets = new Latest<Promise<Curves>>();
  private readonly walks = new Latest<Promise<Walk>>();
  private workspace: Workspace | undefined;

  constructor(private readonly session: Session) {}

  words(): Promise<TellingWords[]> {
    const { table, project, jobs } = this.session;
    const inUse = requireModel(project);
    const model = withCurrentNames(table, inUse);
    return this.wordLists.of([inUse.model, ...model.classes], () =>
      jobs.run('words', model, { title: 'Finding telling words' }),
    );
  }

  async curves(column: string, reads: Reading): Promise<Curves> {
    const [drawing, inputs] = await this.drawing();
    return this.curveSets.of([...inputs, column, reads], () =>
      this.session.jobs.run(
        'curves',
        { ...drawing(), column, reads },
        { title: `Drawing curves along ${quoted(column)}` },
      ),
    );
  }

  async combinations(): Promise<CombinationPicture[]> {
    const [drawing, inputs] = await this.drawing();
    return this.pictures.of(inputs, () =>
      this.session.jobs.run('combinations', drawing(), { title: 'Drawing the combinations' }),
    );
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
  async whatIf(cells: Cell[], category: string | null): Promise<WhatIf> {
    const { table, project } = this.session;
    const inUse = requireModel(project);
    const { fit, model } = inUse;
    const { effects } = await this.session.state(Overviews).of(inUse);
    const others = fit.detail?.models.filter((other) => other !== model) ?? [];
    const workspace = (this.workspace ??= createWorkspace());
    return this.session.meanings.within(workspace, () =>
      whatIf(workspace, [model, ...others], effects, currentCategories(table, inUse), cells, category),
    );
  }

  /** Gives a way to gather what a picture is drawn from, and all that it depends on. */
  private async drawing(): Promise<[() => Drawing, unknown[]]> {
    const { table, project } = this.session;
    const inUse = requireModel(project);
    const data = this.dataOf(inUse.fit);
    const overview = await this.session.state(Overviews).of(inUse);
    return [() => drawingOf(table, inUse, overview), [overview, ...data]];
  }

  /** A column stays the same object until something that it depends on changes. */
  private dataOf({ target, features, settings }: Fit): unknown[] {
    const { table, project } = this.session;
    const names = [target, ...features, settings.weight, settings.group].flatMap((name) => name ?? []);
    return [project.leftOut, ...names.map((name) => table.column(name))];
  }
}
