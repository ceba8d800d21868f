import { likenessTo, type SimilarRequest } from '@shared/likeness/similar';
import { findThemes, type ThemeRequest } from '@shared/themes/find';
import { findNewThemes, type NewThemeRequest } from '@shared/themes/find-new';
import type { JobContext } from './job';

export const themes = (request: ThemeRequest, context: JobContext) =>
  findThemes(context.workspace(), request, (share) => context.progress(share, 'Sorting the texts'));

export const newThemes = (request: NewThemeRequest, context: JobContext) =>
  findNewThemes(context.workspace(), request);

export const likeness = (request: SimilarRequest, context: JobContext) =>
  likenessTo(context.workspace(), request);
