/** Fisher's test of a table of counts: the probability, given its totals, of a table that is no likelier than it. */
import logGamma from '@stdlib/math-base-special-gammaln';
import { type Random, seededRandom } from '../../random/random';
import { sum } from '../../sum';

/** Tables that are equally likely differ by rounding. */
const TIE = 1e-7;
const [MOST_TABLES, FEWEST_TABLES] = [10_000, 1000];
/** For all simulated tables together: their cells, each times the spread of its count. */
const MOST_COST = 3e6;

const logFactorials = (most: number) => new Float64Array(most + 1).map((_, at) => logGamma(at + 1));

/** Of the number of marked things among `drawn` from `all`. */
function hypergeometric(logs: Float64Array, all: number, marked: number, drawn: number) {
  const [least, most] = [Math.max(0, marked + drawn - all), Math.min(marked, drawn)];
  const constant = logs[marked] + logs[all - marked] + logs[drawn] + logs[all - drawn] - logs[all];
  const probability = (found: number) =>
    found < least || found > most
      ? 0
      : Math.exp(
          constant -
            logs[found] -
            logs[marked - found] -
            logs[drawn - found] -
            logs[all - marked - drawn + found],
        );
  return { least, most, probability };
}

export function fisherExact([[a, b], [c, d]]: number[][]): number {
  const all = a + b + c + d;
  const { least, most, probability } = hypergeometric(logFactorials(all), all, a + b, a + c);
  const seen = probability(a) * (1 + TIE);
  let p = 0;
  for (let found = least; found <= most; found++) if (probability(found) <= seen) p += probability(found);
  return Math.min(1, p);
}

/** By inversion, going outwards from the likeliest count. */
function draw(logs: Float64Array, all: number, marked: number, drawn: number, random: Random): number {
  const { least, most, probability } = hypergeometric(logs, all, marked, drawn);
  const mode = Math.floor(((marked + 1) * (drawn + 1)) / (all + 2));
  let left = random() - probability(mode);
  for (let step = 1; left > 0 && (mode - step >= least || mode + step <= most); step++) {
    if ((left -= probability(mode - step)) <= 0) return mode - step;
    if ((left -= probability(mode + step)) <= 0) return mode + step;
  }
  return mode;
}

/** From seeded random tables with the same totals (Patefield). Null where that would take too long. */
export function fisherSimulated(counts: number[][]): number | null {
  const lineTotals = counts.map((line) => sum(line));
  const columnTotals = counts[0].map((_, column) => sum(counts.map((line) => line[column])));
  const all = sum(lineTotals);
  const drawnCells = (counts.length - 1) * (columnTotals.length - 1);
  const cost = drawnCells * (2 + Math.sqrt(all / counts.flat().length));
  const tables = Math.min(MOST_TABLES, Math.floor(MOST_COST / cost));
  if (tables < FEWEST_TABLES) return null;

  const logs = logFactorials(all);
  const random = seededRandom(1);
  const seen = sum(counts.flat().map((cell) => logs[cell]));
  let asRare = 0;
  for (let table = 0; table < tables; table++) {
    const left = [...columnTotals];
    let [rarity, rest] = [0, all];
    for (const lineTotal of lineTotals) {
      for (let column = 0, wanted = lineTotal, pool = rest; column < left.length; column++) {
        const cell = draw(logs, pool, left[column], wanted, random);
        rarity += logs[cell];
        wanted -= cell;
        pool -= left[column];
        left[column] -= cell;
      }
      rest -= lineTotal;
    }
    if (rarity >= seen - TIE) asRare++;
  }
  return (asRare + 1) / (tables + 1);
}
