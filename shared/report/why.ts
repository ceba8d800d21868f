/** The report's chapter on what the model goes by. */
import { type CombinationPicture, FEWEST_IN_A_CELL } from '../explanation/combinations/pictures';
import { combinationTitle, combinationWords } from '../explanation/combinations/words';
import type { Curves } from '../explanation/curves/curves';
import { curveWords } from '../explanation/curves/words';
import { type Ranking, rankingFigures, rankingFootnote, rankingWords } from '../explanation/ranking';
import { chapter, paragraphs, tableHtml } from './blocks';
import { combinationHtml, curveHtml } from './pictures';

export const MOST_CURVES = 4;
const MOST_COMBINATIONS = 3;
const MOST_RANKED = 12;

export interface Why {
  ranking: Ranking;
  /** Of the columns that matter most. */
  curves: Curves[];
  combinations: CombinationPicture[];
}

const joined = ({ lead, detail }: { lead: string; detail: string }) => `${lead} ${detail}`.trim();

/** A model of one text has no columns to weigh against each other, and no chapter. */
export function whyChapter({ ranking, curves, combinations }: Why): string {
  if (ranking.columns.length < 2 && curves.length === 0) return '';
  const columns = ranking.columns.slice(0, MOST_RANKED);
  const shown = { ...ranking, columns, lesser: ranking.lesser + ranking.columns.length - columns.length };
  const figures = rankingFigures(shown);
  const drawn = combinations.slice(0, MOST_COMBINATIONS);
  return chapter(
    'What the model goes by',
    paragraphs([`${joined(rankingWords(ranking))} These are links in the data, and need not be causes.`]),
    tableHtml(
      'With each column’s effect taken out',
      figures.columns,
      figures.rows,
      1,
      rankingFootnote(shown),
    ),
    `<div class="matrices">${curves.map((each) => curveHtml(each, joined(curveWords(each)))).join('\n')}</div>`,
    paragraphs(
      [
        curves.length > 0 &&
          'A curve is the model’s average probability if every row had that value and kept all its others. The shade is its 95% band.',
      ],
      'note',
    ),
    ...drawn.map((each) => combinationHtml(each, combinationTitle(each), joined(combinationWords(each)))),
    paragraphs(
      [
        drawn.length > 0 &&
          `A cell is the model’s average probability for the rows that fall in it. It is empty where they are fewer than ${FEWEST_IN_A_CELL}.`,
      ],
      'note',
    ),
  );
}
