/** The options that say how a file is read, and the stop where the window would ask. */
import { type Command, InvalidArgumentError, Option } from 'commander';
import { Problem } from '@shared/problem';
import type { Answer, Question } from '@shared/project/questions';
import { type Encoding, encodings } from '@shared/table/encodings';
import { type ReadOptions, readOptionsSchema } from '@shared/table/read-options';
import { listed } from '@shared/words/format';

const decimalMarks = { point: '.', comma: ',' } as const;

export interface ReadingOptions {
  sheet?: string;
  range?: string;
  encoding?: Encoding;
  decimalMark?: keyof typeof decimalMarks;
}

function parseRange(text: string): string {
  const range = text.toUpperCase();
  if (readOptionsSchema.safeParse({ range }).success) return range;
  throw new InvalidArgumentError('Write the first and the last cell, such as B2:D40.');
}

export const addReadingOptions = (command: Command): Command =>
  command
    .option('--sheet <name>', "a workbook's sheet (default: the first visible one that holds a table)")
    .option('--range <cells>', 'the table to read on a sheet with several, such as B2:D40', parseRange)
    .addOption(
      new Option('--encoding <name>', "a text file's encoding (default: detected)").choices(encodings),
    )
    .addOption(
      new Option('--decimal-mark <mark>', 'for numbers that could be read either way').choices(
        Object.keys(decimalMarks),
      ),
    );

export const readOptionsOf = ({ sheet, range, encoding, decimalMark }: ReadingOptions): ReadOptions => ({
  sheet,
  range,
  encoding,
  decimalMark: decimalMark && decimalMarks[decimalMark],
});

/** The option that tells `answer` from the question's others. */
function optionFor(answer: Answer, { columns, answers }: Question): string | undefined {
  if ('options' in answer) {
    const { range, encoding } = answer.options;
    const isAboutRange = answers.some((other) => 'options' in other && other.options.range !== range);
    return isAboutRange ? `--range ${range}` : `--encoding ${encoding} for ${answer.label}`;
  }
  const { dateOrder, decimalMark, kind } = answer.rule;
  if (dateOrder) return `--date-order ${dateOrder}`;
  if (decimalMark) return `--decimal-mark ${decimalMark === '.' ? 'point' : 'comma'}`;
  return kind && columns.map((column) => `--as "${column}=${kind}"`).join(' ');
}

export function stopAt(question: Question | undefined): void {
  if (!question) return;
  const options = question.answers.flatMap((answer) => optionFor(answer, question) ?? []);
  const step =
    options.length > 0 ? `Add ${listed(options, 8, 'or')}.` : 'Open the file in the window to answer.';
  throw new Problem('ambiguous-file', `${question.text} ${step}`);
}
