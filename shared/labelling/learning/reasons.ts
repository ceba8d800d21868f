/** The words that speak most for a row's suggestion, for the rows that are about to be shown. */
import { foldedAlong } from '../../effects/effects';
import { movingWords } from '../../effects/moving-words';
import { contrastTowards } from '../../effects/pushes';
import type { Workspace } from '../../kernel/workspace';
import { functionWordsAmong, roughWords } from '../../likeness/language';
import type { Model } from '../../model/model';
import { classTotals, type Training } from '../../model/training';
import { splitPicks } from '../../table/picks';

const MOST_WORDS = 3;
/** To tell the language by. */
const ENOUGH_ROWS = 100;

/** `suggested` gives each row's category. One that the model has not learned has no words. */
export function wordsFor(
  workspace: Workspace,
  model: Model,
  { training, separator }: { training: Training; separator?: string },
  suggested: ReadonlyMap<number, string>,
): Map<number, string[]> {
  const texts = training.columns.filter((column) => column.kind === 'text');
  const shares = classTotals(training, null);
  // "For “my” and “is”" may be true, and tells a person nothing.
  const idle = functionWordsAmong(
    texts.flatMap(({ codes, levels }) =>
      roughWords(Array.from(training.rows.subarray(0, ENOUGH_ROWS), (row) => levels[codes[row]] ?? '')),
    ),
  );
  const words = new Map<number, string[]>();
  for (const category of texts.length > 0 ? new Set(suggested.values()) : []) {
    const names = separator ? splitPicks(category, separator) : [category];
    const own = names.map((name) => model.classes.indexOf(name));
    if (own.includes(-1)) continue;
    const weights = foldedAlong(
      contrastTowards(model, { shares }, (index) => own.includes(index)),
      model.weights,
    );
    const readers = texts.map((column) =>
      movingWords(workspace, { design: model.design, weights, width: 1 }, column),
    );
    for (const [row, name] of suggested)
      if (name === category)
        words.set(
          row,
          [...new Set(readers.flatMap((read) => read(row, 1)))]
            .filter((word) => !idle.has(word))
            .slice(0, MOST_WORDS),
        );
  }
  return words;
}
