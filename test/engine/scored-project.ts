import { Predictions } from '@engine/prediction/predictions';
import { MODEL } from '@shared/prediction/final-categories';
import { openCsv } from './engine-under-test';

/** A project whose column `y` has been fitted under these settings. */
export async function fittedOn(csv: string, settings = {}) {
  const app = await openCsv(csv);
  const { session } = app.engine;
  await app.ask('project.setTarget', { column: 'y' });
  await app.ask('compare.changeSettings', settings);
  const fit = async () => app.ask('compare.result', { fit: await app.ask('compare.fit'), allRows: false });
  const open = (later: string) => app.ask('predict.openFile', { file: app.drop('next.csv', later) });
  return {
    ...app,
    session,
    fit,
    open,
    result: await fit(),

    /** The share of a later file that is filled in at 95%, and how often those rows are right. */
    async filled(later: string, truths: string[]) {
      await app.ask('predict.setFillIn', { accuracy: 0.95 });
      await open(later);
      const { finals, summary } = await session.state(Predictions).summary('file');
      const rows = finals.rowsWhere((row) => finals.decidedBy(row) === MODEL);
      const right = rows.filter((row) => finals.names[finals.predicted(row)] === truths[row]);
      return {
        share: rows.length / truths.length,
        wrong: rows.length - right.length,
        rows: rows.length,
        summary,
      };
    },
  };
}
