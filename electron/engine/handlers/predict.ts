import { modelInUse } from '@shared/fits/in-use';
import type { predictMessages } from '@shared/messages/predict';
import { answerColumns } from '@shared/matching/columns';
import { countableColumns } from '@shared/prediction/counts/counts';
import { offeredSamples } from '@shared/prediction/file/samples';
import { NEEDS_CHECKING } from '@shared/prediction/final-categories';
import { openMatches } from '@shared/prediction/subject';
import { PAGE_ROWS, SHEET_ORDER } from '@shared/prediction/views/predicted-rows';
import { setValue } from '@shared/project/change';
import { excerptOf } from '@shared/project/excerpt';
import { quoted } from '@shared/words/format';
import { withDraft } from '../files/disk';
import { protectOriginals } from '../files/originals';
import { SentRows } from '../labelling/sent-rows';
import { Predictions } from '../prediction/predictions';
import { RowLists } from '../prediction/row-lists';
import type { Handlers } from './handler';

export const predictHandlers: Handlers<typeof predictMessages> = {
  'predict.target': (_, { session }) => ({ name: modelInUse(session.project)?.fit.target ?? null }),

  'predict.hasFile': (_, { session }) => session.state(Predictions).hasFile,

  'predict.openFile': async ({ file }, { session, chosenFiles }) =>
    session.state(Predictions).openFile(await chosenFiles.read(file)),

  'predict.readAgain': ({ options }, { session }) => {
    const predictions = session.state(Predictions);
    return predictions.openFile(predictions.file.source, options);
  },

  'predict.settleConventions': (conventions, { session }) =>
    session.state(Predictions).settleConventions(conventions),

  'predict.file': (_, { session }) => {
    const predictions = session.state(Predictions);
    const { sheet } = predictions.file;
    const matching = predictions.matching();
    return {
      ...matching,
      name: sheet.fileName,
      reading: {
        sheet: sheet.reading.sheet,
        sheetNames: sheet.reading.sheetNames,
        options: sheet.reading.options,
      },
      notes: sheet.notes,
      isOpen: openMatches(matching).length > 0,
      samples: offeredSamples(sheet, { ...matching, matches: [matching.target, ...matching.matches] }),
    };
  },

  'predict.answerColumns': ({ answers }, { session }) =>
    session.edit(answerColumns(session.table, session.state(Predictions).file.sheet, answers)),

  'predict.summary': async ({ of }, { session }) => (await session.state(Predictions).summary(of)).summary,

  'predict.rows': ({ of, start, first = PAGE_ROWS, order = SHEET_ORDER, ...choice }, { session }) =>
    session.state(RowLists).page(of, { ...choice, order }, start, first),

  'predict.reasons': ({ of, rows, category }, { session }) =>
    session.state(RowLists).reasons(of, rows, category),

  'predict.countsOffer': ({ of }, { session }) => {
    const subject = session.state(Predictions).subject(of);
    const { counts: choice } = session.project;
    const columns = countableColumns(subject);
    const cut = columns.find(({ name, kind }) => name === choice?.by && kind === 'number');
    const numberStyle =
      cut && (session.table.has(cut.name) ? session.table : subject.table).numberStyle(cut.name);
    return { choice, columns, numberStyle: numberStyle ?? null };
  },

  'predict.chooseCounts': ({ choice }, { session }) =>
    session.edit({
      description: 'change the breakdown',
      changes: [setValue('counts', choice)],
      mergeKey: 'counts',
    }),

  'predict.counts': ({ of }, { session }) =>
    session.project.counts && session.state(Predictions).counts(of, session.project.counts),

  'predict.setFillIn': ({ accuracy }, { session }) =>
    session.edit({
      description: 'change how much is filled in',
      changes: accuracy === session.project.wantedAccuracy ? [] : [setValue('wantedAccuracy', accuracy)],
      mergeKey: 'fill in',
    }),

  'predict.sendToLabel': async (_, { session }) => {
    const { finals, scored } = await session.state(Predictions).of('sheet');
    const { leftOut } = session.project;
    session.state(SentRows).rows = finals
      .rowsWhere((row) => finals.decidedBy(row) === NEEDS_CHECKING && !leftOut.has(row))
      .sort((a, b) => scored.confidence[a] - scored.confidence[b]);
  },

  'predict.export': async (
    { of, file, format, cleaning, probabilities, columnForEach, reasons, order: sorting },
    { session, chosenFiles },
  ) => {
    const predictions = session.state(Predictions);
    const { path } = chosenFiles.destination(file);
    await protectOriginals(session, path, of === 'file' ? predictions.file.source : undefined);
    const listed =
      sorting && (await session.state(RowLists).list(of, { show: 'all', category: null, order: sorting }));
    const { subject, filling } = listed ?? (await predictions.promise(of));
    const { table, scoring, labels } = subject;
    const order = {
      excerpt: excerptOf(table, { columns: table.names, parts: ['leftOut'] }),
      cleaning,
      shownColumns: cleaning && predictions.cleanedColumns(of),
      rows: listed?.rows,
      scoring,
      labels,
      cutoffs: filling.cutoffs,
      ruled: subject.ruling.rows,
      probabilities,
      columnForEach,
      reasons: reasons ? await session.state(RowLists).reasonSource(predictions.subject(of)) : null,
      format,
      path,
    };
    await withDraft(path, (draft) =>
      session.jobs.run('exportPredictions', { ...order, draft }, { title: `Exporting ${quoted(file.name)}` }),
    );
  },
};
