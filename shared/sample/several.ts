/** Labels that hold several categories, as a model learns from them. */
import { setFinder, singletons } from '../model/sets';
import type { Training } from '../model/training';
import { BLANK, type CategoryColumn, type Picks } from '../table/column';
import { categoriesIn, NONE_OF_THESE } from '../table/picks';
import type { Labelled } from './leaks';

/** Two classes share one score, which would make each the other's opposite. */
const FEWEST_CLASSES = 3;

type PickedColumn = Pick<CategoryColumn, 'codes'> & { picks: Picks };

function rowsOfPicks({ codes, picks }: PickedColumn, rows: Int32Array): Int32Array {
  const counts = new Int32Array(picks.names.length);
  for (const row of rows) for (const pick of picks.members[codes[row]]) counts[pick]++;
  return counts;
}

/** Every pick of `rows` must be among `classes`. */
function severalLabels(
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

/** The given rows have each different cell for a class. That stands unless some row has several categories. */
export function learnedLabels(
  { codes, picks }: CategoryColumn,
  { classes, rows, labels }: Labelled,
): Pick<Training, 'classes' | 'labels' | 'several'> {
  if (!picks || !rows.some((row) => picks.members[codes[row]].length > 1)) return { classes, labels };
  const counts = rowsOfPicks({ codes, picks }, rows);
  const held = picks.names.filter((_, pick) => counts[pick] > 0);
  if (held.length < FEWEST_CLASSES) held.push(NONE_OF_THESE);
  return { classes: held, ...severalLabels({ codes, picks }, rows, held) };
}

/** Gives a test of whether a model of these classes can have a row's label. */
export function knownRows(column: CategoryColumn, classes: readonly string[], several: boolean) {
  const known = new Set(classes);
  const isKnown = column.levels.map((cell) =>
    (several ? categoriesIn(column, cell) : [cell]).every((name) => known.has(name)),
  );
  return (row: number): boolean => isKnown[column.codes[row]] ?? false;
}

/** For rows that pass `knownRows`. */
export function labelsAmong(
  { codes, levels, picks }: CategoryColumn,
  rows: Int32Array,
  classes: readonly string[],
  several: boolean,
): Pick<Training, 'labels' | 'several'> {
  if (several && picks) return severalLabels({ codes, picks }, rows, classes);
  const classOf = levels.map((name) => classes.indexOf(name));
  return { labels: rows.map((row) => classOf[codes[row]]) };
}
