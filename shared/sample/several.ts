/** Labels that hold several categories, as a model learns from them. */
import { setFinder, singletons } from '../model/sets';
import type { Training } from '../model/training';
import { BLANK, type CategoryColumn, type Picks } from '../table/column';
import { NONE_OF_THESE } from '../table/picks';

/** Two classes share one score, which would make each the other's opposite. */
const FEWEST_CLASSES = 3;

type PickedColumn = Pick<CategoryColumn, 'codes'> & { picks: Picks };

function rowsOfPicks({ codes, picks }: PickedColumn, rows: Int32Array): Int32Array {
  const counts = new Int32Array(picks.names.length);
  for (const row of rows) for (const pick of picks.members[codes[row]]) counts[pick]++;
  return counts;
}

/** The categories that `rows` hold. Null unless one of them has several: the rows are then learned from like any others. */
export function severalClasses({ codes, picks }: CategoryColumn, rows: Int32Array): string[] | null {
  if (!picks || !rows.some((row) => picks.members[codes[row]].length > 1)) return null;
  const counts = rowsOfPicks({ codes, picks }, rows);
  const classes = picks.names.filter((_, pick) => counts[pick] > 0);
  return classes.length < FEWEST_CLASSES ? [...classes, NONE_OF_THESE] : classes;
}

/** Every pick of `rows` must be among `classes`. */
export function severalLabels(
  column: PickedColumn,
  rows: Int32Array,
  classes: readonly string[],
): Pick<Training, 'labels' | 'several'> {
  const { names, members } = column.picks;
  const counts = rowsOfPicks(column, rows);
  const classOf = names.map((name) => classes.indexOf(name));
  const sets = singletons(classes.length);
  const placeOf = setFinder(sets);
  const setOfLevel: number[] = [];
  const codes = new Int32Array(column.codes.length).fill(BLANK);
  const labels = rows.map((row) => {
    const own = members[column.codes[row]];
    codes[row] = setOfLevel[column.codes[row]] ??= placeOf(
      own.map((pick) => classOf[pick]).sort((a, b) => a - b),
    );
    return classOf[own.reduce((rarest, pick) => (counts[pick] < counts[rarest] ? pick : rarest))];
  });
  return { labels, several: { codes, sets } };
}
