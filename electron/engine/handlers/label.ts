import { usableTarget } from '@shared/sample/target';
import type { View } from '@shared/grid/view';
import { bulkLabels, confidentPage, matchingRows, pageOfMatches } from '@shared/labelling/bulk';
import { addCategories, changeCategory, newLabelColumn } from '@shared/labelling/category-edits';
import {
  acceptSuggestions,
  giveLabels,
  inSitting,
  labelWithIdentical,
  markRows,
} from '@shared/labelling/give';
import { cardsOf } from '@shared/labelling/queues/cards';
import { nextRows, rowsLeft } from '@shared/labelling/queues/next-rows';
import { openTest } from '@shared/labelling/queues/queue-rows';
import { findTickGroups, joinTickColumns } from '@shared/labelling/tick-groups';
import { textColumnOf } from '@shared/labelling/text-column';
import { cardColumns } from '@shared/labelling/card-columns';
import { categorySetups, changeSetup } from '@shared/project/label-setup';
import { newColumnRule } from '@shared/labelling/new-column';
import type { labelMessages, LabelOverview } from '@shared/messages/label';
import { hasPeople } from '@shared/people/names';
import { Problem } from '@shared/problem';
import { keepLabelledSearch } from '@shared/rules/labelled-searches';
import { exportSheetTo } from '../export-sheet';
import { Learner } from '../labelling/learner';
import { MovedRows } from '../labelling/moved-rows';
import { labelledRowsLike, searchByMeaning } from '../labelling/similar-rows';
import type { Session } from '../session';
import { Views } from '../views';
import type { Handlers } from './handler';

const matchesOf = (session: Session, { view, withLabelled }: { view: View; withLabelled: boolean }) =>
  matchingRows(session.table, session.state(Views).rows(view), withLabelled);

export const labelHandlers: Handlers<typeof labelMessages> = {
  'label.overview': (_, { session }) => {
    const { table } = session;
    usableTarget(table);
    const queueState = session.state(Learner).queueState({ kind: 'sheet' });
    const left = (kind: keyof LabelOverview['waiting']) => rowsLeft({ ...queueState, queue: { kind } }) ?? 0;
    return {
      categories: categorySetups(table),
      cardColumns: cardColumns(table),
      hasText: textColumnOf(table) !== null,
      waiting: {
        'set-aside': left('set-aside'),
        conflicts: left('conflicts'),
        sent: left('sent'),
        overlap: left('overlap'),
      },
      hasPeople: hasPeople(table),
    };
  },

  'label.newColumn': ({ name, categories, several }, { session }) =>
    session.edit(newLabelColumn(session.table, name, categories, newColumnRule(several))),

  'label.tickGroups': (_, { session }) => findTickGroups(session.table),

  'label.joinTicks': ({ name, ...ticks }, { session }) =>
    session.edit(joinTickColumns(session.table, name, ticks)),

  'label.addCategories': ({ names }, { session }) => session.edit(addCategories(session.table, names)),

  'label.changeCategory': ({ name, ...patch }, { session }) =>
    session.edit(changeCategory(session.table, name, patch)),

  'label.showColumns': ({ columns }, { session }) =>
    session.edit({
      description: 'choose the card’s columns',
      changes: [changeSetup(session.table, { cardColumns: columns })],
      mergeKey: 'card columns',
    }),

  'label.give': ({ rows, category, origin }, { session }) =>
    session.edit(
      giveLabels(
        session.table,
        rows.map((row) => [row, category]),
        origin,
      ),
    ),

  'label.answer': ({ row, category, origin, withIdentical }, { session }) => {
    session.table.locate(row);
    const learner = session.state(Learner);
    const identical = withIdentical
      ? learner.identical.of(row, openTest(learner.queueState({ kind: 'sheet' })))
      : [];
    const edit = labelWithIdentical(session.table, [row, category], origin, identical);
    session.state(MovedRows).edit(inSitting(session.table, edit, row, session.id.slice(0, 8)));
  },

  'label.mark': ({ row, mark }, { session }) =>
    session.state(MovedRows).edit(markRows(session.table, [row], mark)),

  'label.movedRows': (_, { session }) => session.state(MovedRows).take(),

  'label.cards': ({ queue, after, shown, ...request }, { session }) => {
    const learner = session.state(Learner);
    const queueState = learner.queueState(queue, after);
    const cards = cardsOf(queueState, learner.identical, [
      ...(shown ? [shown] : []),
      ...nextRows(queueState, request),
    ]);
    return { shown: shown && cards[0], next: cards.slice(shown ? 1 : 0), left: rowsLeft(queueState) };
  },

  'label.refit': ({ queue, ...options }, { session }) => session.state(Learner).refit(queue, options),

  'label.findMistakes': (_, { session }) => session.state(Learner).findMistakes(),

  'label.progress': (_, { session }) => session.state(Learner).progress(),

  'label.matches': (asked, { session }) =>
    pageOfMatches(session.table, matchesOf(session, asked), asked.start),

  'label.giveMatches': (asked, { session }) => {
    const matches = matchesOf(session, asked);
    if (matches.length !== asked.total)
      throw new Problem(
        'matches-changed',
        'The matching rows have just changed. Look them over and try again.',
      );
    const except = new Set(asked.except);
    const rows = matches.filter((row) => !except.has(row));
    const labels = bulkLabels(session.table, rows, asked.category);
    const { description, changes } = giveLabels(session.table, labels, 'searched');
    const kept = changes.length > 0 ? keepLabelledSearch(session.table, asked.view, asked.category) : [];
    session.edit({ description, changes: [...changes, ...kept] });
  },

  'label.byMeaning': ({ query, except }, { session }) => searchByMeaning(session, query, except),

  'label.similar': ({ row }, { session }) => labelledRowsLike(session, row),

  'label.confident': ({ category }, { session }) =>
    confidentPage(session.state(Learner).queueState({ kind: 'sheet' }), category),

  'label.accept': ({ labels, doubted }, { session }) =>
    session.edit(acceptSuggestions(session.table, labels, doubted)),

  'label.export': ({ file, ...options }, { session, chosenFiles }) =>
    exportSheetTo(
      session,
      { ...chosenFiles.destination(file), name: file.name },
      { ...options, withLabels: true },
    ),
};
