import { modelInUse } from '@shared/fits/in-use';
import { columnsInQuestion, hasLabels, sharedColumns, unclearDate } from '@shared/incoming/align';
import { handoutCells, isHandout } from '@shared/incoming/handouts';
import type { incomingMessages, Offer } from '@shared/messages/incoming';
import { handoutNames } from '@shared/people/row-keys';
import { sampleCells } from '@shared/prediction/file/samples';
import { isProjectFile } from '../files/source';
import { IncomingFile } from '../incoming/incoming-file';
import { Predictions } from '../prediction/predictions';
import type { Session } from '../session';
import type { Handlers } from './handler';

function offerOf(session: Session): Offer {
  const { table, project } = session;
  const alignment = session.state(IncomingFile).align({});
  const { file, matches, spare } = alignment;
  const found = new Set(matches.flatMap(({ column, inFile }) => (inFile === null ? [] : column)));
  const isRelated = sharedColumns(table, alignment).length > 0;
  const features = modelInUse(project)?.fit.features;
  // A column that is missing may stand in the file under another name.
  const mayHave = (names: readonly string[]) => spare.length > 0 || names.some((name) => found.has(name));
  const inputs = table.names.filter((name) => name !== project.target && table.kind(name) !== 'id');
  return {
    name: file.fileName,
    rows: file.rowNumbers.length,
    sheet: file.reading.sheet,
    sharedColumns: found.size,
    canScore: features !== undefined && !isHandout(file) && mayHave(table.sourcesOf(features)),
    canAdd: !isHandout(file) && mayHave(inputs),
    hasInputs: inputs.some((name) => found.has(name)),
    isShare: project.shares.has(project.target ?? '') && handoutCells(file, 'person').length > 0,
    canBringLabels:
      table.target !== null &&
      (hasLabels(alignment) ? isRelated || spare.length > 0 : isRelated && spare.length > 0),
  };
}

export const incomingHandlers: Handlers<typeof incomingMessages> = {
  'incoming.offer': async ({ file }, { current: session, chosenFiles }) => {
    if (!session || session.standing.status === 'new') return null;
    if (isProjectFile({ name: file.name, bytes: new Uint8Array() })) return null;
    const source = await chosenFiles.read(file);
    if (isProjectFile(source)) return null;
    await session.state(IncomingFile).open(source);
    return offerOf(session);
  },

  'incoming.offerAgain': (_, { session }) => offerOf(session),

  'incoming.open': async ({ file, purpose }, { session, chosenFiles }) => {
    const [incoming, source] = [session.state(IncomingFile), await chosenFiles.read(file)];
    await (purpose === 'labels' ? incoming.openLabels(source) : incoming.open(source));
    return offerOf(session);
  },

  'incoming.takeScored': (_, { session }) => {
    session.state(IncomingFile).hold(session.state(Predictions).file);
    return offerOf(session);
  },

  'incoming.chooseSheet': async ({ sheet }, { session }) => {
    const incoming = session.state(IncomingFile);
    await incoming.open(incoming.file.source, { sheet });
    return offerOf(session);
  },

  'incoming.close': (_, { current }) => current?.state(IncomingFile).hold(null),

  'incoming.layout': ({ choices, purpose }, { session }) => {
    const { table } = session;
    const incoming = session.state(IncomingFile);
    const { sheet } = incoming.file;
    const alignment = incoming.align(choices);
    const questions = columnsInQuestion(table, alignment, purpose);
    const offered = [...alignment.spare, ...questions.flatMap(({ inFile }) => inFile ?? [])];
    return {
      sheet: sheet.reading.sheet,
      sheetNames: sheet.reading.sheetNames,
      questions,
      samples: offered.map((name) => [name, sampleCells(sheet, name)]),
      spare: alignment.spare,
      shared: [
        ...(purpose === 'labels' && isHandout(sheet) ? [handoutNames.key] : []),
        ...sharedColumns(table, alignment),
      ],
      labelColumn: alignment.labels.own ?? null,
      finalCategory: alignment.labels.finalCategory ?? null,
      unclearDate: unclearDate(table, sheet, alignment.matches),
    };
  },

  'incoming.previewRows': ({ choices }, { session }) => session.state(IncomingFile).rows(choices, 'preview'),
  'incoming.addRows': ({ choices }, { session }) => session.state(IncomingFile).rows(choices, 'apply'),
  'incoming.previewLabels': ({ choices }, { session }) =>
    session.state(IncomingFile).labels(choices, 'preview'),
  'incoming.bringLabels': ({ choices }, { session }) => session.state(IncomingFile).labels(choices, 'apply'),
};
