/** Labels from a search or a theme agree with a rule or the model by construction, so a test on those says nothing. */
import type { Note } from '../note';
import type { Fit } from '../project/schemas/fit';
import { BLANK } from '../table/column';
import type { Ruled } from './matches';

export const wholesaleNote: Note = {
  code: 'wholesale-test',
  message: 'Too few rows were labelled one by one to judge any rule.',
};

export const wasTestedWholesale = ({ notes }: Fit): boolean =>
  notes.some(({ code }) => code === wholesaleNote.code);

/** The rules' answers that count in the fit's test: none, after such a test. */
export const asJudged = (fit: Fit, ruled: Ruled | null): Ruled | null =>
  ruled && wasTestedWholesale(fit) ? { ...ruled, codes: ruled.codes.map(() => BLANK) } : ruled;
