/**
 * A .dta file as a dataset, after Stata's "help dta". Releases 117 to 121 (Stata 13 on) put tags around their sections.
 * Releases 113 to 115 (Stata 8 to 12) have the same sections bare.
 */

import { limits } from '../../limits';
import { Problem } from '../../problem';
import { sum } from '../../sum';
import { count } from '../../words/format';
import type { SheetFile } from '../file-format';
import { type CellValue, tooLarge } from '../grid';
import { ByteReader } from './byte-reader';
import type { Dataset, Variable } from './dataset';
import { longValue, numberSizes, numberTypes, timeOf } from './stata-values';
import type { Strings } from './strings';

const FIRST_TAGGED = 117;
const FIRST_UNICODE = 118;
/** A long string stands after the cases, which refer to it. */
const LONG_STRING = 32_768;
/** A variable that stands for another frame's, and has no data here. */
const ALIAS = 65_525;

/** The bytes that things take in each release. `reference` is the variable's share of a long string's 8. */
function sizesIn(release: number) {
  const isWide = release === 119 || release === 121;
  const isUnicode = release >= FIRST_UNICODE;
  return {
    type: release >= FIRST_TAGGED ? 2 : 1,
    index: isWide ? 4 : 2,
    caseCount: isUnicode ? 8 : 4,
    name: isUnicode ? 129 : 33,
    format: isUnicode ? 57 : release === 113 ? 12 : 49,
    label: isUnicode ? 321 : 81,
    reference: isWide ? 3 : isUnicode ? 2 : 4,
  };
}

class StataReader extends ByteReader {
  readonly isTagged = this.takes('<stata_dta>');
  readonly release = this.readRelease();
  readonly sizes = sizesIn(this.release);

  constructor(
    file: SheetFile,
    readonly strings: Strings,
  ) {
    super(file);
  }

  tags(text: string): void {
    this.require(!this.isTagged || this.takes(text));
  }

  section<T>(name: string, read: () => T): T {
    this.tags(`<${name}>`);
    const content = read();
    this.tags(`</${name}>`);
    return content;
  }

  private readRelease(): number {
    this.tags('<header>');
    return this.section('release', () => (this.isTagged ? Number(this.latin1(3)) : this.unsigned(1)));
  }

  text(length: number): string {
    return this.strings.read(this.bytes(length));
  }
}

function readHeader(reader: StataReader): { variableCount: number; caseCount: number } {
  const { isTagged, release, sizes } = reader;
  reader.require(Number.isInteger(release));
  if (isTagged ? release < FIRST_TAGGED || release > 121 : release < 113)
    throw new Problem(
      'not-a-spreadsheet',
      `${reader.file.name} is from a release of Stata that Pigeonhole cannot read. In Stata save it with “saveold, version(14)”, and open that file.`,
    );
  if (release >= FIRST_UNICODE) reader.strings.declare('utf-8');
  reader.tags('<byteorder>');
  reader.isLittleEndian = isTagged ? reader.latin1(3) === 'LSF' : reader.bytes(3)[0] === 2;
  reader.tags('</byteorder>');
  const variableCount = reader.section('K', () => reader.unsigned(sizes.index));
  const caseCount = reader.section('N', () => reader.unsigned(sizes.caseCount));
  reader.section('label', () =>
    reader.skip(isTagged ? reader.unsigned(release >= FIRST_UNICODE ? 2 : 1) : 81),
  );
  reader.section('timestamp', () => reader.skip(isTagged ? reader.unsigned(1) : 18));
  reader.tags('</header>');
  reader.section('map', () => reader.skip(isTagged ? 14 * 8 : 0));
  if (variableCount > limits.columns)
    throw tooLarge(reader.file.name, `more than ${count(limits.columns)} columns`);
  return { variableCount, caseCount };
}

/** Gives the weight variable that svyset named, if any. */
function readCharacteristics(reader: StataReader): string | undefined {
  const { name } = reader.sizes;
  let weight: string | undefined;
  while (reader.isTagged ? reader.takes('<ch>') : reader.unsigned(1) !== 0) {
    const entry = reader.bytes(reader.unsigned(4));
    if (reader.strings.read(entry.subarray(name, 2 * name)) === '_svy_wvar')
      weight = reader.strings.read(entry.subarray(2 * name));
    reader.tags('</ch>');
  }
  if (!reader.isTagged) reader.skip(4);
  return weight;
}

/** By "variable case". */
function readLongStrings(reader: StataReader): Map<string, string> {
  const texts = new Map<string, string>();
  while (reader.isTagged && reader.takes('GSO')) {
    const key = `${reader.unsigned(4)} ${reader.unsigned(reader.sizes.caseCount)}`;
    reader.skip(1);
    texts.set(key, reader.text(reader.unsigned(4)));
    if (texts.size > limits.texts)
      throw tooLarge(reader.file.name, `more than ${count(limits.texts)} different texts`);
  }
  return texts;
}

/** Stata allows a label 32,000 bytes. */
const LONGEST_LABEL = 32_001;

/** By the name of the set, which several variables may share. */
function readValueLabels(reader: StataReader): Map<string, Variable['valueLabels']> {
  const sets = new Map<string, Variable['valueLabels']>();
  while (reader.isTagged ? reader.takes('<lbl>') : reader.left > 0) {
    reader.skip(4);
    const name = reader.text(reader.sizes.name);
    reader.skip(3);
    const [entries, textLength] = [reader.int32(), reader.int32()];
    const offsets = reader.list(entries, () => reader.unsigned(4));
    const values = reader.list(entries, () => longValue(reader.int32()));
    const texts = reader.bytes(textLength);
    const labels = offsets.map((offset) =>
      reader.strings.read(texts.subarray(offset, offset + LONGEST_LABEL)),
    );
    sets.set(name, new Map(values.map((value, at) => [value, labels[at]])));
    reader.tags('</lbl>');
  }
  return sets;
}

/** ReadStat, and so R's haven, gives the variable two bytes in every Unicode release. */
function longStringAt(cases: ByteReader, variableBytes: number, texts: ReadonlyMap<string, string>): string {
  const start = cases.at;
  const keyWith = (bytes: number) => {
    cases.at = start;
    return `${cases.unsigned(bytes)} ${cases.unsigned(8 - bytes)}`;
  };
  const key = keyWith(variableBytes);
  const text = key === '0 0' ? '' : (texts.get(key) ?? texts.get(keyWith(2)));
  cases.require(text !== undefined);
  return text;
}

interface Storage {
  size: number;
  isString: boolean;
  read: (cases: ByteReader) => CellValue;
}

function storageOf(reader: StataReader, type: number, longStrings: () => Map<string, string>): Storage {
  const number = reader.isTagged ? 65_530 - type : type - 251;
  if (number in numberTypes) return { size: numberSizes[number], isString: false, read: numberTypes[number] };
  if (type === LONG_STRING)
    return {
      size: 8,
      isString: true,
      read: (cases) => longStringAt(cases, reader.sizes.reference, longStrings()),
    };
  reader.require(type >= 1 && type <= 2045);
  return { size: type, isString: true, read: (cases) => reader.strings.read(cases.bytes(type)) };
}

function* casesOf(data: ByteReader, storages: readonly Storage[]): Generator<CellValue[]> {
  const values = storages.map((): CellValue => '');
  while (data.left > 0) {
    for (let at = 0; at < storages.length; at++) values[at] = storages[at].read(data);
    yield values;
  }
}

export function readStata(file: SheetFile, strings: Strings): Dataset {
  const reader = new StataReader(file, strings);
  const { sizes } = reader;
  const { variableCount, caseCount } = readHeader(reader);
  const forEach = <T>(name: string, read: () => T) =>
    reader.section(name, () => reader.list(variableCount, read));
  const types = forEach('variable_types', () => reader.unsigned(sizes.type));
  const names = forEach('varnames', () => reader.text(sizes.name));
  reader.section('sortlist', () => reader.skip((variableCount + 1) * sizes.index));
  const formats = forEach('formats', () => reader.text(sizes.format));
  const setNames = forEach('value_label_names', () => reader.text(sizes.name));
  const labels = forEach('variable_labels', () => reader.text(sizes.label));
  const weight = reader.section('characteristics', () => readCharacteristics(reader));

  const stored = [...types.keys()].filter((at) => types[at] !== ALIAS);
  const storages = stored.map((at) => storageOf(reader, types[at], () => longStrings));
  const data = reader.section('data', () => reader.bytes(caseCount * sum(storages.map(({ size }) => size))));
  const longStrings = reader.section('strls', () => readLongStrings(reader));
  const sets = reader.section('value_labels', () => readValueLabels(reader));

  const variables = stored.map((at, place): Variable => {
    const { isString } = storages[place];
    return {
      name: names[at],
      label: labels[at],
      isString,
      valueLabels: (!isString && sets.get(setNames[at])) || new Map(),
      missing: [],
      isWeight: !isString && names[at] === weight,
      time: isString ? undefined : timeOf(formats[at]),
    };
  });
  return { variables, cases: casesOf(reader.over(data), storages) };
}
