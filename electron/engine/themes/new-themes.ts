/** Possible new categories, among the project's unlabelled rows or those of a file that is scored. */
import { textColumnOf } from '@shared/labelling/text-column';
import { rowsInCategories, summaryOf, type ThemeSummary } from '@shared/labelling/themes/board';
import { type DistinctTexts, sampleOfTexts } from '@shared/likeness/distinct-texts';
import type { Rows } from '@shared/prediction/rows';
import type { Table } from '@shared/project/table';
import { BLANK } from '@shared/table/column';
import type { FoundTheme } from '@shared/themes/find';
import { MOST_SAMPLED, distinctTextsOf } from '@shared/themes/request';
import { Latest } from '../latest';
import { Predictions } from '../prediction/predictions';
import type { Session } from '../session';
import { readForThemes, couldRead } from './reading';

/** With fewer labelled texts, any subject may simply not have come up yet. */
const FEWEST_KNOWN = 20;

export interface NewThemeList {
  table: Table;
  column: string;
  themes: FoundTheme[];
}

export const summariesOf = (list: NewThemeList | null): ThemeSummary[] =>
  list?.themes.map((theme) => summaryOf(list.table, list.column, theme)) ?? [];

export class NewThemes {
  private readonly found = {
    sheet: new Latest<Promise<FoundTheme[]>>(),
    file: new Latest<Promise<FoundTheme[]>>(),
  };

  constructor(private readonly session: Session) {}

  /** Null where there is no text or no label column to go by. */
  async of(rows: Rows): Promise<NewThemeList | null> {
    const { table: own } = this.session;
    const [text, labels] = [textColumnOf(own), own.target];
    if (!text || !labels) return null;
    const place = rows === 'sheet' ? { table: own, column: text.name } : this.inFile(text.name);
    if (!place) return null;
    const { table, column } = place;
    const placed = rowsInCategories(own);
    const inputs = [
      text,
      labels,
      own.project.leftOut,
      own.project.encoder,
      placed.size,
      table.column(column),
    ];
    const themes = await this.found[rows].of(inputs, () => {
      const isOpen = (row: number) => labels.codes[row] === BLANK && !placed.has(row);
      const known = distinctTextsOf(own, text.name, (row) => labels.codes[row] !== BLANK);
      return this.find(distinctTextsOf(table, column, rows === 'sheet' ? isOpen : undefined), known, rows);
    });
    return { table, column, themes };
  }

  private inFile(name: string) {
    const predictions = this.session.state(Predictions);
    const column = predictions.matching().matches.find((match) => match.column === name)?.inFile;
    if (!column) return null;
    const { table } = predictions.subject('file');
    return 'levels' in table.column(column) ? { table, column } : null;
  }

  private async find(distinct: DistinctTexts, labelled: DistinctTexts, rows: Rows) {
    if (labelled.texts.length < FEWEST_KNOWN || distinct.texts.length === 0) return [];
    const { session } = this;
    const most = Math.max(MOST_SAMPLED / 2, MOST_SAMPLED - distinct.texts.length);
    const known = sampleOfTexts(labelled, most).map((place) => labelled.texts[place]);
    const { sample, basis } = await readForThemes(session, distinct, MOST_SAMPLED - known.length);
    const byMeaning = basis !== 'words' && (await couldRead(session, known));
    const options = { lane: `newThemes-${rows}`, title: 'Looking for new categories' };
    return session.jobs.run('newThemes', { ...distinct, sample, known, byMeaning }, options);
  }
}
