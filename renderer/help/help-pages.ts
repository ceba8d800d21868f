import Backlog from '../../docs/guides/backlog.md';
import Colleagues from '../../docs/guides/colleagues.md';
import Computed from '../../docs/guides/computed.md';
import Glossary from '../../docs/guides/glossary.md';
import Labelling from '../../docs/guides/labelling.md';
import Languages from '../../docs/guides/languages.md';
import NextMonth from '../../docs/guides/next-month.md';
import Predict from '../../docs/guides/predict.md';
import Results from '../../docs/guides/results.md';
import Saving from '../../docs/guides/saving.md';
import Several from '../../docs/guides/several.md';
import Sheet from '../../docs/guides/sheet.md';
import Study from '../../docs/guides/study.md';
import ShortcutTables from './ShortcutTables.vue';

/** Each is named as its file in docs/guides/, where it has one. `group` heads it and those that follow. */
export const helpPages = {
  backlog: { group: 'Start to finish', title: 'Sort a backlog', text: Backlog },
  study: { title: 'Write up a study', text: Study },
  'next-month': { title: 'Score next month’s file', text: NextMonth },
  sheet: { group: 'How to', title: 'Clean a sheet', text: Sheet },
  computed: { title: 'Scales and formulas', text: Computed },
  labelling: { title: 'Label faster', text: Labelling },
  several: { title: 'Several categories in a row', text: Several },
  colleagues: { title: 'Label with colleagues', text: Colleagues },
  results: { title: 'Understand the model', text: Results },
  predict: { title: 'Predict and export', text: Predict },
  saving: { title: 'Save and recover', text: Saving },
  languages: { title: 'Other languages', text: Languages },
  shortcuts: { group: 'Look up', title: 'Keyboard shortcuts', text: ShortcutTables },
  glossary: { title: 'Glossary', text: Glossary },
};

export type HelpPage = keyof typeof helpPages;
