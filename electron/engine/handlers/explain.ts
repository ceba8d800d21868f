import { randomInt } from 'node:crypto';
import { combinationsSentence, hasCombinations } from '@shared/compare/term-words';
import { columnsAsFitted } from '@shared/fits/as-fitted';
import { fitNumbered, modelInUse, requireModel } from '@shared/fits/in-use';
import { renamedValues } from '@shared/fits/recoding';
import { inputsAmong } from '@shared/explanation/subject';
import { followingCells } from '@shared/explanation/following';
import { cellAt, fieldsOf } from '@shared/explanation/what-if-form';
import type { explainMessages } from '@shared/messages/explain';
import { Problem } from '@shared/problem';
import { quoted } from '@shared/words/format';
import { Explanations } from '../explain/explanations';
import { Overviews } from '../explain/overviews';
import { Predictions } from '../prediction/predictions';
import type { Handlers } from './handler';

export const explainHandlers: Handlers<typeof explainMessages> = {
  'explain.model': (_, { session }) => {
    const inUse = modelInUse(session.project);
    if (!inUse) return null;
    const { fit, model } = inUse;
    return {
      key: [session.id, fit.number, fit.date, model.method].join(),
      target: fit.target,
      fields: fieldsOf(model.design).map((field) =>
        field.kind === 'category'
          ? { ...field, renamed: renamedValues(session.table, inUse, field.name) }
          : { ...field, style: session.table.numberStyle(field.name) },
      ),
      hasCombinations: hasCombinations(model.design),
      files: session.table.sheets.map(({ fileName }) => fileName),
    };
  },

  'explain.ranking': async (_, { session }) => {
    const { ranking, effects } = await session.state(Overviews).of();
    return { ...ranking, inputs: effects.inputs };
  },

  'explain.combinations': (_, { session }) => session.state(Explanations).combinations(),

  'explain.combinationsSentence': async ({ fit }, { session }) => {
    const mattering = await session.state(Overviews).combinationsOf(fitNumbered(session.project, fit));
    return mattering && combinationsSentence(mattering);
  },

  'explain.words': (_, { session }) => session.state(Explanations).words(),

  'explain.curves': ({ column, reads = 'value' }, { session }) =>
    session.state(Explanations).curves(column, reads),

  'explain.row': ({ file, number }, { session: { table, project } }) => {
    const inUse = requireModel(project);
    const { rowNumbers, fileName } = table.sheets[file] ?? table.sheets[0];
    const offset = number === null ? randomInt(rowNumbers.length) : rowNumbers.indexOf(number);
    if (offset < 0 || file >= table.sheets.length) {
      const range = `${rowNumbers[0]} to ${rowNumbers[rowNumbers.length - 1]}`;
      throw new Problem(
        'unknown-row',
        `${quoted(fileName)} has no data in row ${number}. Its rows run from ${range}.`,
      );
    }
    const row = table.sheets.slice(0, file).reduce((sum, sheet) => sum + sheet.rowNumbers.length, offset);
    const { codes, levels } = table.categories(inUse.fit.target);
    const cells = inputsAmong(columnsAsFitted(table, inUse)).map((column) => cellAt(column, row));
    return { file, number: rowNumbers[offset], cells, label: levels[codes[row]] ?? null };
  },

  'explain.predictedRow': ({ of, row }, { session }) => {
    const { table, scoring, labels } = session.state(Predictions).subject(of);
    if (row >= table.rowCount) throw new Problem('unknown-row', 'That row is no longer there.');
    return {
      file: of === 'file' ? table.sheets[0].fileName : table.locate(row).sheet,
      number: table.rowNumber(row),
      cells: inputsAmong(scoring.columns).map((column) => cellAt(column, row)),
      label: labels?.levels[labels.codes[row]] ?? null,
    };
  },

  'explain.whatIf': async ({ cells: typed, category }, { session }) => {
    const following = followingCells(session.table, requireModel(session.project), typed);
    const computed = new Map(following);
    const cells = typed.map((cell, place) => (computed.has(place) ? (computed.get(place) ?? null) : cell));
    return { ...(await session.state(Explanations).whatIf(cells, category)), following };
  },

  'explain.walk': async (chosen, { session }) => {
    const walk = await session.state(Explanations).walk(chosen);
    return { ...walk, rowNumbers: walk.picture.points.map(({ row }) => session.table.rowNumber(row)) };
  },
};
