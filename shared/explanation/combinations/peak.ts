/** The block of a picture's cells in which its category is likeliest. */
import { type BandName, stretchName } from './band-names';

/** A neighbouring strip of cells joins the block if its probability is this share of the top cell's. */
const NEARLY = 0.85;

export interface Peak {
  /** For each input, to follow "is". */
  where: string[];
  share: number;
}

/** For each axis, its first and last band. */
type Block = [from: number, to: number][];

/** `sumsAt` gives a cell's rows, and the sum of their probabilities. The top cell must have `fewest` rows. */
export function peakOf(
  names: BandName[][],
  sumsAt: (cell: BandName[]) => ArrayLike<number>,
  fewest: number,
): Peak | null {
  const cellsIn = (block: Block) =>
    block.reduce<number[][]>(
      (cells, [from, to]) =>
        cells.flatMap((cell) => Array.from({ length: to - from + 1 }, (_, at) => [...cell, from + at])),
      [[]],
    );
  function measured(block: Block) {
    let [rows, total] = [0, 0];
    for (const cell of cellsIn(block)) {
      const sums = sumsAt(cell.map((at, axis) => names[axis][at]));
      rows += sums[0];
      total += sums[1];
    }
    return { block, rows, share: total / rows };
  }
  const top = cellsIn(names.map(({ length }) => [0, length - 1]))
    .map((cell) => measured(cell.map((at) => [at, at])))
    .filter(({ rows }) => rows >= fewest)
    .sort((a, b) => b.share - a.share)
    .at(0);
  if (!top) return null;

  const { block } = top;
  for (const [axis, own] of names.entries())
    for (const side of [0, 1]) {
      const step = side === 0 ? -1 : 1;
      for (let next = block[axis][side] + step; own[next]?.range && own[next - step].range; next += step) {
        const strip = block.map((range, at): Block[number] => (at === axis ? [next, next] : range));
        if (!(measured(strip).share >= NEARLY * top.share)) break;
        block[axis][side] = next;
      }
    }
  return {
    where: block.map(([from, to], axis) => stretchName(names[axis][from], names[axis][to])),
    share: measured(block).share,
  };
}
