/** The rows that two people or more have labelled, counted by who said what of them. */
import { type Judgement, Judgements } from '../../project/judgements';
import { labelColumn } from '../../project/label-setup';
import { isBlind, isWholesale } from '../../project/schemas/labels';
import type { Table } from '../../project/table';
import { categoriesOf } from '../../table/picks';
import { colleagues, ownName } from '../names';

export interface Opinion {
  /** An index of `people`. */
  person: number;
  /** An index of `answers`. */
  answer: number;
  /** Given with no suggestion and nobody else's label in view. */
  isBlind: boolean;
}

export interface RowPattern {
  /** In the order of `people`. */
  opinions: Opinion[];
  rows: number;
}

export interface SharedRows {
  people: string[];
  categories: string[];
  /** Each different answer that was given, as rising indexes of `categories`. */
  answers: number[][];
  patterns: RowPattern[];
}

/** Gives the key's place in `places`, at the end if it is new. */
function placeIn<Key>(places: Map<Key, number>, key: Key): number {
  if (!places.has(key)) places.set(key, places.size);
  return places.get(key) ?? 0;
}

const placesOf = <Key>(keys: readonly Key[]) => new Map(keys.map((key, place) => [key, place]));

/** Costs a look at every stored judgement. */
export function sharedRows(table: Table): SharedRows {
  const judgements = new Judgements(table);
  const others = colleagues(table);
  const people = placesOf([null, ...others]);
  const categories = placesOf(categoriesOf(labelColumn(table)));
  const answers = new Map<string, number>();
  function opinionOf(judgement: Judgement): Opinion {
    const given = judgement.categories.map((name) => placeIn(categories, name)).sort((a, b) => a - b);
    return {
      person: placeIn(people, judgement.person),
      answer: placeIn(answers, given.join()),
      isBlind: isBlind(judgement.origin),
    };
  }

  // A row that was dealt to have a wholesale label checked says how good a theme or a search is, not how people agree.
  const shares = table.project.shares.get(labelColumn(table).name);
  const isUnderCheck = ({ row, person, origin }: Judgement): boolean =>
    person === null && isWholesale(origin) && shares?.get(row)?.includes(null) === false;

  const isJudged = new Uint8Array(table.rowCount);
  for (const { rows } of judgements.sets) for (const row of rows) isJudged[row] = 1;
  const patterns = new Map<string, RowPattern>();
  for (let row = 0; row < table.rowCount; row++) {
    if (!isJudged[row] || table.project.leftOut.has(row)) continue;
    const given = judgements.opinionsOf(row).filter((judgement) => !isUnderCheck(judgement));
    if (given.length < 2) continue;
    const opinions = given.map(opinionOf).sort((a, b) => a.person - b.person);
    const key = opinions.map(({ person, answer, isBlind }) => `${person} ${answer} ${isBlind}`).join();
    const pattern = patterns.get(key);
    if (pattern) pattern.rows++;
    else patterns.set(key, { opinions, rows: 1 });
  }
  return {
    people: [ownName(table), ...others],
    categories: [...categories.keys()],
    answers: [...answers.keys()].map((key) => (key === '' ? [] : key.split(',').map(Number))),
    patterns: [...patterns.values()],
  };
}
