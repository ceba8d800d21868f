import { boardOf, themePage } from '@shared/labelling/themes/board';
import {
  acceptThemeRows,
  adoptTheme,
  dropTheme,
  makeCategories,
  mergeThemes,
  renameTheme,
  requireTheme,
} from '@shared/labelling/themes/edits';
import type { themeMessages } from '@shared/messages/themes';
import { Problem } from '@shared/problem';
import { type Edit, setValue } from '@shared/project/change';
import type { ThemeSet } from '@shared/project/schemas/themes';
import type { Session } from '../session';
import { NewThemes, summariesOf } from '../themes/new-themes';
import { Themes } from '../themes/themes';
import type { Handlers } from './handler';

async function editThemes(session: Session, make: (set: ThemeSet) => Edit): Promise<void> {
  const set = await session.state(Themes).required();
  // An edit that came just before may have stored them during that wait.
  const stored = session.project.themes;
  session.edit(make(stored?.column === set.column ? stored : set));
}

export const themeHandlers: Handlers<typeof themeMessages> = {
  'themes.board': async (_, { session }) => {
    const set = await session.state(Themes).current();
    return set && boardOf(session.table, set);
  },

  'themes.findAgain': async ({ column, count }, { session }) => {
    const set = await session.state(Themes).find(column, count);
    session.edit({ description: 'find the themes again', changes: [setValue('themes', set)] });
  },

  'themes.rename': ({ id, name }, { session }) => editThemes(session, (set) => renameTheme(set, id, name)),

  'themes.split': ({ id }, { session }) => session.state(Themes).split(id),

  'themes.merge': ({ id, into }, { session }) => editThemes(session, (set) => mergeThemes(set, id, into)),

  'themes.drop': ({ id }, { session }) => editThemes(session, (set) => dropTheme(set, id)),

  'themes.makeCategories': ({ ids, column }, { session }) =>
    editThemes(session, (set) =>
      makeCategories(
        session.table,
        set,
        ids.map((id) => requireTheme(set, id)),
        column,
      ),
    ),

  'themes.page': async ({ id }, { session }) => {
    const set = await session.state(Themes).required();
    return themePage(session.table, requireTheme(set, id));
  },

  'themes.accept': (page, { session }) =>
    editThemes(session, (set) => acceptThemeRows(session.table, set, page)),

  'themes.new': async ({ of }, { session }) => summariesOf(await session.state(NewThemes).of(of)),

  'themes.adopt': async ({ name }, { session }) => {
    const found = (await session.state(NewThemes).of('sheet'))?.themes.find((theme) => theme.name === name);
    if (!found)
      throw new Problem('unknown-theme', 'The labels have changed, and those rows no longer stand apart.');
    await editThemes(session, (set) => adoptTheme(session.table, set, found));
    return session.project.themes?.list[0].id ?? null;
  },
};
