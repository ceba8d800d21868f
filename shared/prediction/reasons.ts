/** Why a row got its answer: its strongest pushes, in the sheet's own words and values. */
import { type Contrasted, contrasted, type Effects, effectScores } from '../effects/effects';
import type { Input } from '../effects/inputs';
import { contrastTowards, type Push, pushesOf } from '../effects/pushes';
import { reasonNames } from '../export/names';
import { shownText } from '../grid/shown-rows';
import type { Workspace } from '../kernel/workspace';
import type { Table } from '../project/table';
import { sum } from '../sum';
import { type Column, isBlank } from '../table/column';
import { dateText } from '../table/dates';
import { calendarCells } from '../terms/date-part';
import { listed, quoted, shortened } from '../words/format';
import { movingWords } from '../effects/moving-words';
import type { Scoring } from './scoring/scorer';

const MOST_REASONS = reasonNames.length;
const MOST_WORDS = 3;
const MOST_CHARACTERS = 60;
/** A reason must move the log odds by this much, and by this share of what the strongest does. */
const LEAST = { amount: 0.05, share: 0.1 };
/** Rows × effects that are held at once. */
const BATCH_VALUES = 2e6;
const NO_REASON = 'nothing sets it apart from the average row';

/** Plain data, for the thread that writes the reasons. */
export interface ReasonSource {
  effects: Effects;
  /** The table's names for the model's columns, without those that it lacks. */
  shownColumns: string[];
}

/** A contrast, and the look-ups that go with it. */
interface Towards {
  /** What follows a reason that holds the row back. */
  against: string;
  along: Contrasted;
  words: Map<string, ReturnType<typeof movingWords>>;
}

/** A number as it was typed, but without a computed one's long tail of decimals. */
function withFewerDigits(text: string): string {
  const [, whole, mark, decimals] = /^(-?\d+)([.,])(\d{7,})$/.exec(text) ?? [];
  return whole ? String(Number(Number(`${whole}.${decimals}`).toPrecision(6))).replace('.', mark) : text;
}

export class Reasons {
  private readonly towards = new Map<number, Towards>();
  private readonly columns: Map<string, Column>;
  private readonly names: Map<string, string>;

  constructor(
    private readonly workspace: Workspace,
    private readonly table: Table,
    private readonly scoring: Scoring,
    private readonly source: ReasonSource,
  ) {
    this.columns = new Map(scoring.columns.map((column) => [column.name, column]));
    const present = scoring.columns.filter(({ name }) => !scoring.absent.includes(name));
    this.names = new Map(present.map(({ name }, at) => [name, source.shownColumns[at]]));
  }

  /** For each row, up to three reasons for the category that `categoryOf` gives it. */
  of(rows: Int32Array, categoryOf: (row: number) => number): string[][] {
    const reasons = new Array<string[]>(rows.length);
    const batch = Math.ceil(BATCH_VALUES / (this.source.effects.sets.length + 1));
    const byCategory = this.scoring.categories.names.map((): number[] => []);
    rows.forEach((row, at) => byCategory[categoryOf(row)].push(at));
    for (const [category, positions] of byCategory.entries()) {
      if (positions.length === 0) continue;
      const towards = this.contrast(category);
      for (let start = 0; start < positions.length; start += batch) {
        const some = positions.slice(start, start + batch);
        const own = Int32Array.from(some, (at) => rows[at]);
        const scores = effectScores(this.workspace, towards.along, this.scoring.columns, own);
        some.forEach((position, at) => {
          reasons[position] = this.written(
            towards,
            pushesOf(towards.along, scores, at, LEAST.amount),
            own[at],
          );
        });
      }
    }
    return reasons;
  }

  private contrast(category: number): Towards {
    let towards = this.towards.get(category);
    if (towards) return towards;
    const { model, categories, columns } = this.scoring;
    const { effects } = this.source;
    const along = contrasted(
      model,
      effects,
      contrastTowards(model, effects, (index) => categories.ofClass[index] === category),
    );
    const texts = columns.filter((column) => column.kind === 'text');
    const words = new Map(texts.map((column) => [column.name, movingWords(this.workspace, along, column)]));
    const { names } = categories;
    const against =
      names.length === 2
        ? `points to ${quoted(names[1 - category])}`
        : `speaks against ${quoted(names[category])}`;
    this.towards.set(category, (towards = { against, along, words }));
    return towards;
  }

  /** A row that stands further from the category than the average row does also says what holds it back. */
  private written(towards: Towards, pushes: Push[], row: number): string[] {
    const { inputs } = towards.along;
    const [lone] = inputs.length === 1 ? [towards.words.get(inputs[0].column)] : [];
    const words = lone?.(row, 1).slice(0, MOST_REASONS) ?? [];
    if (words.length > 0) return words.map((word) => this.wordsPhrase(inputs[0].column, [word]));

    const isHeldBack = sum(pushes.map(({ amount }) => amount)) < 0;
    const told = pushes.filter(({ amount }) => isHeldBack || amount > 0).slice(0, MOST_REASONS);
    if (told.length === 0) return [NO_REASON];
    return told
      .filter(({ amount }) => Math.abs(amount) >= LEAST.share * Math.abs(told[0].amount))
      .map(({ inputs: own, amount }) => {
        const [first, ...others] = own.map((input) =>
          this.phrase(towards, inputs[input], row, Math.sign(amount)),
        );
        const phrase = others.length > 0 ? `${first}, with ${listed(others)}` : first;
        return amount > 0 ? phrase : `${phrase} (${towards.against})`;
      });
  }

  private phrase(
    { words }: Towards,
    { column: name, reads, twins }: Input,
    row: number,
    sign: number,
  ): string {
    const column = this.columns.get(name);
    const shownName = this.names.get(name) ?? name;
    if (!column || isBlank(column, row)) return this.cellPhrase(name, row);
    if (column.kind === 'text') {
      const moving = words.get(name)?.(row, sign).slice(0, MOST_WORDS) ?? [];
      return moving.length > 0 ? this.wordsPhrase(name, moving) : `${shownName} as a whole`;
    }
    if (column.kind === 'date' && reads === 'time of day')
      return `${shownName} at ${dateText(column.values[row]).slice(11, 16) || '00:00'}`;
    if (column.kind === 'date' && (reads === 'month' || reads === 'weekday')) {
      const { codes, levels } = calendarCells(column, reads, Int32Array.of(row));
      return `${shownName} ${reads === 'month' ? 'in' : 'on a'} ${levels[codes[0]]}`;
    }
    // A twin that is blank no longer says the same, and has its share in the push.
    const missing = twins.find((twin) => isBlank(this.columns.get(twin) ?? column, row));
    return this.cellPhrase(name, row) + (missing === undefined ? '' : ` (${this.cellPhrase(missing, row)})`);
  }

  private wordsPhrase(name: string, words: string[]): string {
    return `${listed(words.map(quoted))} in ${this.names.get(name) ?? name}`;
  }

  private cellPhrase(name: string, row: number): string {
    const shownName = this.names.get(name);
    if (shownName === undefined) return `${name} is missing`;
    const text = shownText(this.table, shownName, row).trim();
    const column = this.columns.get(name);
    if (text === '' || !column || isBlank(column, row)) return `${shownName} is blank`;
    if (column.kind === 'category') return `${shownName} = ${shortened(text, MOST_CHARACTERS)}`;
    return `${shownName} ${withFewerDigits(text)}`;
  }
}
