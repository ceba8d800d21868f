/** Rows like a text: for search by meaning, and the labelled rows that a card shows as reasons. */
import { showRow } from '@shared/grid/shown-rows';
import { type Page, PAGE_ROWS } from '@shared/labelling/bulk';
import { cardColumns } from '@shared/labelling/card-columns';
import { lowest } from '@shared/labelling/learning/lowest';
import { textColumnOf } from '@shared/labelling/text-column';
import { knowsLanguage } from '@shared/likeness/language';
import type { SimilarRow } from '@shared/messages/label';
import { labelColumn } from '@shared/project/label-setup';
import { BLANK } from '@shared/table/column';
import { distinctTextsOf } from '@shared/themes/request';
import type { Session } from '../session';
import { couldRead } from '../themes/reading';

/** Below this, two texts have nothing to do with each other. */
const UNRELATED = 0.15;
const LABELLED_ROWS = 3;
const CARD_CHARACTERS = 200;

/** Cards can come faster than their answers, and a job that interrupted another would lose its thread. */
class CardsInTurn {
  private last: Promise<unknown> = Promise.resolve();

  /** Null for work that a later card has made needless. */
  run<Result>(work: () => Promise<Result>): Promise<Result | null> {
    const result = this.last.then(() => (this.last === own ? work() : null));
    const own: Promise<unknown> = (this.last = result.catch(() => null));
    return result;
  }
}

/** The rows that `keep` wants, the most alike first. `each` limits those of one text. */
async function rowsLike(
  session: Session,
  query: string,
  keep: (row: number) => boolean,
  { most, each, lane }: { most: number; each: number; lane: string },
): Promise<{ rows: number[]; byMeaning: boolean }> {
  const column = textColumnOf(session.table);
  if (!column) return { rows: [], byMeaning: false };
  const { texts, rows, places } = distinctTextsOf(session.table, column.name, keep);
  const byMeaning =
    knowsLanguage(session.meanings.encoder, column.levels) && (await couldRead(session, [query]));
  const likeness = await session.jobs.run('likeness', { query, texts, byMeaning }, { lane });
  const best = lowest(
    likeness.map((value) => -value),
    most,
  ).filter((place) => likeness[place] > (byMeaning ? UNRELATED : 0));
  const rowsOfText = new Map(best.map((place) => [place, [] as number[]]));
  places.forEach((place, at) => rowsOfText.get(place)?.push(rows[at]));
  return { rows: [...rowsOfText.values()].flatMap((own) => own.slice(0, each)).slice(0, most), byMeaning };
}

/** The unlabelled rows that are most like `query`. */
export async function searchByMeaning(
  session: Session,
  query: string,
  except: readonly number[],
): Promise<Page<unknown> & { byMeaning: boolean }> {
  const { table } = session;
  const { codes } = labelColumn(table);
  const passed = new Set(except);
  const keep = (row: number) => codes[row] === BLANK && !passed.has(row);
  const { rows, byMeaning } = await rowsLike(session, query, keep, {
    most: PAGE_ROWS,
    each: PAGE_ROWS,
    lane: 'search',
  });
  const columns = cardColumns(table);
  return { columns, rows: rows.map((row) => showRow(table, row, columns)), total: rows.length, byMeaning };
}

/** Null for a row without text. */
export const labelledRowsLike = (session: Session, row: number) =>
  session.state(CardsInTurn).run(() => findLabelledRows(session, row));

async function findLabelledRows(
  session: Session,
  row: number,
): Promise<{ text: string; rows: SimilarRow[] } | null> {
  const { table } = session;
  const { codes, levels } = labelColumn(table);
  const column = textColumnOf(table);
  const text = column?.levels[column.codes[row]];
  if (!column || text === undefined) return null;
  const keep = (other: number) => other !== row && codes[other] !== BLANK;
  const { rows } = await rowsLike(session, text, keep, {
    most: LABELLED_ROWS,
    each: 1,
    lane: 'similarLabels',
  });
  return {
    text,
    rows: rows.map((other) => ({
      ...showRow(table, other, [column.name], CARD_CHARACTERS),
      label: levels[codes[other]],
    })),
  };
}
