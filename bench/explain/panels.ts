/** The work behind each panel of Explain. */
import { threadedWorkspace } from '@engine/threads/workspace';
import { combinationPictures } from '@shared/explanation/combinations/pictures';
import { curvesOf } from '@shared/explanation/curves/curves';
import { overviewOf } from '@shared/explanation/overview';
import { tellingWords } from '@shared/explanation/telling-words';
import { whatIf } from '@shared/explanation/what-if';
import { cellAt } from '@shared/explanation/what-if-form';
import { fitModels } from '@shared/model/fit';
import { methods } from '@shared/model/model';
import { fixedPenalty } from '@shared/model/penalty';
import { largeTables } from '../frame/large-tables';
import { duration, printTable } from '../frame/report';
import { fastest } from '../frame/timing';

const timed = async (work: () => unknown) => duration((await fastest(work, 3, 2)).seconds);

export async function run(only: string[]): Promise<void> {
  const workspace = threadedWorkspace();
  const rule = { kind: 'likeliest' as const };
  const results = [];
  for (const [name, load] of Object.entries(largeTables)) {
    if (only.length > 0 && !only.includes(name)) continue;
    const training = await load();
    const models = fitModels(workspace, training, {
      methods,
      penalty: fixedPenalty(training),
      automatic: true,
    });
    const [model] = models;
    const [first] = training.columns;
    const cells = training.columns.map((column) => cellAt(column, 0));
    const ofClass = [...model.classes.keys()];
    const categories = { names: model.classes, ofClass, exists: ofClass.map(() => true), rule };
    const isText = first.kind === 'text';
    const measure = () => overviewOf(workspace, { model, categories, learned: training, counted: false });
    const overview = measure();
    const drawing = {
      model,
      overview,
      training,
      ofClass,
      counted: false,
      sought: null,
      renamed: new Map<string, Map<string, string>>(),
    };
    results.push({
      Table: name,
      'What matters': await timed(() => (isText ? tellingWords(workspace, model) : measure())),
      Curves: isText
        ? ''
        : await timed(() => curvesOf(workspace, { ...drawing, column: first.name, reads: 'value' })),
      Combinations: isText ? '' : await timed(() => combinationPictures(workspace, drawing)),
      'What if': await timed(() => whatIf(workspace, models, overview.effects, categories, cells, null)),
    });
  }
  printTable(results);
}
