/** The open project's themes. Finding them is no edit: they are stored once the person does something with them. */
import { textColumnOf } from '@shared/labelling/text-column';
import { numbered, requireTheme, splitTheme } from '@shared/labelling/themes/edits';
import { type DistinctTexts, distinctTexts, sampleOfTexts } from '@shared/likeness/distinct-texts';
import { Problem } from '@shared/problem';
import type { ThemeSet } from '@shared/project/schemas/themes';
import type { ClusterCountRange } from '@shared/themes/clusters';
import {
  columnOfTexts,
  FEWEST_TEXTS,
  MOST_SAMPLED,
  rangeOfThemes,
  distinctTextsOf,
} from '@shared/themes/request';
import { quoted } from '@shared/words/format';
import { Latest } from '../latest';
import type { Session } from '../session';
import { readForThemes } from './reading';

/** The halves of a theme are named against so many of the other themes' texts. */
const OTHER_TEXTS = 3000;

export class Themes {
  private readonly found = new Latest<Promise<ThemeSet | null>>();

  constructor(private readonly session: Session) {}

  /** Null for a sheet without enough text. */
  async current(): Promise<ThemeSet | null> {
    const { table, project } = this.session;
    if (project.themes && table.has(project.themes.column)) return project.themes;
    const column = textColumnOf(table);
    if (!column || column.levels.length < FEWEST_TEXTS) return null;
    return this.found.of([column, project.leftOut, project.encoder], () => this.find(column.name, null));
  }

  async required(): Promise<ThemeSet> {
    const set = await this.current();
    if (set) return set;
    throw new Problem('no-themes', 'This sheet has too little text to find themes in.');
  }

  async find(column: string, count: number | null): Promise<ThemeSet> {
    const distinct = distinctTextsOf(this.session.table, column);
    if (distinct.texts.length === 0)
      throw new Problem('no-texts', `No row has any text in ${quoted(column)}, so it has no themes.`);
    const { basis, found } = await this.run(distinct, rangeOfThemes(distinct.texts.length, count));
    return { column, basis, list: numbered(found) };
  }

  async split(id: number): Promise<void> {
    const { session } = this;
    const set = await this.required();
    const { rows } = requireTheme(set, id);
    const own = new Set(rows);
    const rest = distinctTextsOf(session.table, set.column, (row) => !own.has(row));
    const others = sampleOfTexts(rest, OTHER_TEXTS).map((place) => rest.texts[place]);
    const distinct = distinctTexts(columnOfTexts(session.table, set.column), rows);
    const parts = distinct.texts.length < 2 ? [] : (await this.run(distinct, [2, 2], others)).found;
    // Other themes may have been changed meanwhile.
    const now = await this.required();
    if (requireTheme(now, id).rows === rows) session.edit(splitTheme(session.table, now, id, parts));
  }

  private async run(distinct: DistinctTexts, range: ClusterCountRange, others: string[] = []) {
    const { session } = this;
    const { sheets } = session.project;
    const { sample, basis } = await readForThemes(session, distinct, MOST_SAMPLED);
    if (session.project.sheets !== sheets) throw new Problem('cancelled', 'Cancelled.');
    const request = { ...distinct, sample, range, others, byMeaning: basis !== 'words' };
    return { basis, found: await session.jobs.run('themes', request, { title: 'Finding themes' }) };
  }
}
