/** A model's effects, measured once for Compare, Explain, Predict and the report. Labelling a row does not outdate them. */
import { hasCombinations } from '@shared/compare/term-words';
import type { Input } from '@shared/effects/inputs';
import { combinedInputs, type Overview } from '@shared/explanation/overview';
import { type ModelInUse, modelOf, requireModel } from '@shared/fits/in-use';
import { learnedRows } from '@shared/fits/learned-rows';
import { currentCategories } from '@shared/fits/recoding';
import type { Fit } from '@shared/project/schemas/fit';
import { Latest } from '../latest';
import type { Session } from '../session';

export class Overviews {
  /** Compare may show another fit than the one in use, and must not cancel the work on that. */
  private readonly lanes = {
    overview: new Latest<Promise<Overview>>(),
    otherOverview: new Latest<Promise<Overview>>(),
  };

  constructor(private readonly session: Session) {}

  of(chosen: ModelInUse = requireModel(this.session.project)): Promise<Overview> {
    const { table, project, jobs } = this.session;
    const { fit, model } = chosen;
    const categories = currentCategories(table, chosen);
    const read = [...fit.features, fit.settings.weight ?? []].flat();
    const columns = read.filter((name) => table.has(name)).map((name) => table.column(name));
    const lane = fit.number === project.fitInUse ? 'overview' : 'otherOverview';
    return this.lanes[lane].of([model, JSON.stringify(categories), ...columns], () => {
      const input = {
        model,
        categories,
        learned: learnedRows(table, chosen),
        counted: fit.weighting === 'counts',
      };
      return jobs.run('overview', input, { lane, title: 'Working out what each column does' });
    });
  }

  /** Those that matter, strongest first. Null if the fit's model has no combination at all. */
  async combinationsOf(fit: Fit): Promise<Input[][] | null> {
    const chosen = modelOf(this.session.project, fit);
    return chosen && hasCombinations(chosen.model.design) ? combinedInputs(await this.of(chosen)) : null;
  }
}
