import { changeSettings, removeFit, restoreFit, setThreshold, useFit } from '@shared/fits/edits';
import { fitNumbered } from '@shared/fits/in-use';
import { Staleness } from '@shared/fits/staleness';
import type { EarlyResult } from '@shared/compare/early-result';
import { fitInUse } from '@shared/compare/fit-in-use';
import { listFits } from '@shared/compare/fit-list';
import { listRows } from '@shared/compare/listed-rows';
import { probabilitiesOf } from '@shared/compare/result';
import { resultWithRules } from '@shared/compare/with-rules';
import { type Setup, setupOf } from '@shared/compare/setup';
import type { compareMessages } from '@shared/messages/compare';
import { answerColumns, matchColumns } from '@shared/matching/columns';
import { offeredSamples } from '@shared/prediction/file/samples';
import { setValue } from '@shared/project/change';
import { likelyTargets } from '@shared/sample/target';
import { quoted } from '@shared/words/format';
import { fitProject } from '../fit-project';
import { Latest } from '../latest';
import { readOtherFile } from '../other-file';
import type { Session } from '../session';
import type { Handlers } from './handler';

/** The column advice reads every labelled row, so it is kept while only fits and choices change. */
class KeptSetup {
  private readonly last = new Latest<Setup>();

  constructor(private readonly session: Session) {}

  get(): Setup {
    const { fits, choices, fitInUse, ...others } = this.session.project;
    return this.last.of(Object.values(others), () => setupOf(this.session.table));
  }
}

export const compareHandlers: Handlers<typeof compareMessages> = {
  'compare.likelyTargets': (_, { session }) => likelyTargets(session.table),

  'compare.setup': (_, { session }) => session.state(KeptSetup).get(),

  'compare.changeSettings': (changes, { session }) => session.edit(changeSettings(session.table, changes)),

  'compare.tick': ({ columns, ticked }, { session }) => {
    const { target } = session.project;
    if (target === null) return;
    const named = new Set(columns);
    const now = session
      .state(KeptSetup)
      .get()
      .columns.filter((column) => (named.has(column.name) ? ticked : column.ticked));
    const edit = changeSettings(session.table, {
      ticked: { target, columns: now.map(({ name }) => name) },
    });
    session.edit({ ...edit, description: 'choose columns' });
  },

  'compare.chooseTestFile': async ({ file }, { session, chosenFiles }) => {
    const sheet = await readOtherFile(session, await chosenFiles.read(file));
    session.edit({
      description: `test on ${quoted(sheet.fileName)}`,
      changes: [setValue('testSheet', sheet)],
    });
  },

  'compare.testColumns': (_, { session }) => {
    const { testSheet, target, fitSettings } = session.project;
    if (!testSheet || target === null || fitSettings.test.kind !== 'file') return null;
    const ticked = session
      .state(KeptSetup)
      .get()
      .columns.filter((column) => column.ticked);
    const needed = session.table.sourcesOf([target, ...ticked.map(({ name }) => name)]);
    const matching = matchColumns(session.table, testSheet, needed);
    const matches = matching.matches.filter(({ how }) => how !== 'same' && how !== 'alike');
    if (matches.length === 0) return null;
    return { fileName: testSheet.fileName, matches, samples: offeredSamples(testSheet, matching) };
  },

  'compare.answerTestColumns': ({ answers }, { session }) => {
    const { testSheet } = session.project;
    if (testSheet) session.edit(answerColumns(session.table, testSheet, answers));
  },

  'compare.fit': async (_, engine) => {
    const onEarlyResult = (result: EarlyResult) => engine.emit('earlyResult', result);
    return (await fitProject(engine.session, { takesOver: true, mayWait: false, onEarlyResult })).fit.number;
  },

  'compare.fits': (_, { session }) =>
    listFits(session.table, session.state(Staleness), session.state(KeptSetup).get()),

  'compare.inUse': (_, { session }) => fitInUse(session.table, session.state(Staleness)),

  'compare.result': ({ fit, allRows }, { session: { table } }) =>
    resultWithRules(table, fitNumbered(table.project, fit), allRows),

  'compare.probabilities': ({ fit, allRows }, { session: { project } }) =>
    probabilitiesOf(project, fitNumbered(project, fit), allRows),

  'compare.rows': ({ fit, allRows, cell, start }, { session: { table, project } }) =>
    listRows(table, fitNumbered(project, fit), allRows, cell, start),

  'compare.use': ({ fit, method }, { session }) => session.edit(useFit(session.project, fit, method)),

  'compare.setThreshold': ({ fit, category, threshold }, { session }) =>
    session.edit(setThreshold(session.project, fit, category, threshold)),

  'compare.restore': ({ fit }, { session }) => session.edit(restoreFit(session.project, fit)),

  'compare.remove': ({ fit }, { session }) => session.edit(removeFit(session.project, fit)),
};
