/** An SPSS file's dictionary and cases as a dataset. */

import { strFromU8 } from 'fflate';
import type { SheetFile } from '../file-format';
import type { CellValue } from '../grid';
import { ByteReader } from './byte-reader';
import type { Dataset, Variable } from './dataset';
import { fillCases } from './spss-cases';
import { type Dictionary, type Field, readDictionary } from './spss-dictionary';
import type { Strings } from './strings';

const extensions = {
  machine: 3,
  display: 11,
  longNames: 13,
  veryLongStrings: 14,
  encoding: 20,
  longStringLabels: 21,
  longStringMissing: 22,
};

/** DATE, DATETIME, ADATE, JDATE, MOYR, QYR, WKYR, EDATE, SDATE and YMDHMS. */
const dateFormats = [20, 22, 23, 24, 28, 29, 30, 38, 39, 41];
/** TIME, DTIME and MTIME. */
const durationFormats = [21, 25, 40];
/** 14 October 1582, from which SPSS counts seconds. */
const EPOCH = -141_428;
const ORDINAL = 2;
/** A long string has a field for each 252 bytes of its width, though each holds 255. */
const SEGMENT = 252;
/** The system-missing value, LOWEST and HIGHEST lie past this. */
const HUGE = 1e308;

/** One file's reader, dictionary and texts. */
interface Spss {
  reader: ByteReader;
  dictionary: Dictionary;
  strings: Strings;
}

const extension = ({ reader, dictionary }: Spss, subtype: number): ByteReader =>
  reader.over(dictionary.extensions.get(subtype) ?? new Uint8Array());

function declareEncoding(spss: Spss): void {
  const [named, machine] = [extension(spss, extensions.encoding), extension(spss, extensions.machine)];
  const codePage = machine.list(Math.floor(machine.left / 4), () => machine.int32())[7] ?? 0;
  const name = named.latin1(named.left).replace(/[\0\s]+$/, '');
  // Old releases write a code below 5 whatever the encoding.
  if (name !== '' || codePage > 4) spss.strings.declare(name || String(codePage));
}

/** SHORT=value, with tabs between. By the short name's bytes, which may end in half a character. */
function byShortName(spss: Spss, subtype: number): (field: Field) => Uint8Array | undefined {
  const { bytes } = extension(spss, subtype).file;
  const values = new Map<string, Uint8Array>();
  let start = 0;
  for (const pair of strFromU8(bytes, true).split('\t')) {
    const split = pair.indexOf('=');
    if (split > 0) values.set(pair.slice(0, split), bytes.subarray(start + split + 1, start + pair.length));
    start += pair.length + 1;
  }
  return ({ shortName }) => values.get(strFromU8(shortName, true).replace(/[\0 ]+$/, ''));
}

/** The fields of each variable: one, or the segments of a very long string. */
function groupFields(spss: Spss): Field[][] {
  const { fields } = spss.dictionary;
  const widthOf = byShortName(spss, extensions.veryLongStrings);
  const groups: Field[][] = [];
  for (let at = 0; at < fields.length;) {
    const width = parseInt(strFromU8(widthOf(fields[at]) ?? new Uint8Array(), true));
    const segments = width > 255 ? Math.ceil(width / SEGMENT) : 1;
    groups.push(fields.slice(at, (at += segments)));
  }
  return groups;
}

function ordinalFields(spss: Spss): Set<Field> {
  const { fields } = spss.dictionary;
  const display = extension(spss, extensions.display);
  const settings = display.list(Math.floor(display.left / 4), () => display.int32());
  const each = settings.length / fields.length;
  return new Set(each === 2 || each === 3 ? fields.filter((_, at) => settings[each * at] === ORDINAL) : []);
}

function timeOf({ width, format }: Field): Variable['time'] {
  if (width > 0) return undefined;
  if (dateFormats.includes(format)) return { kind: 'date', days: (seconds) => seconds / 86_400 + EPOCH };
  if (durationFormats.includes(format)) return { kind: 'duration', days: (seconds) => seconds / 86_400 };
}

function variablesOf(spss: Spss, fields: readonly Field[]): Variable[] {
  const { reader, dictionary, strings } = spss;
  const longNameOf = byShortName(spss, extensions.longNames);
  const ordinal = ordinalFields(spss);
  const numberIn = (bytes: Uint8Array) => reader.over(bytes).float64();
  const endOf = (bytes: Uint8Array) => (Math.abs(numberIn(bytes)) < HUGE ? numberIn(bytes) : null);
  return fields.map((field): Variable => {
    const isString = field.width > 0;
    const valueIn = (bytes: Uint8Array) => (isString ? strings.read(bytes) : numberIn(bytes));
    const { missing, hasRange } = field;
    return {
      name: strings.read(longNameOf(field) ?? field.shortName),
      label: strings.read(field.label),
      isString,
      valueLabels: new Map(field.valueLabels.map(([value, label]) => [valueIn(value), strings.read(label)])),
      missing: missing.slice(hasRange ? 2 : 0).map(valueIn),
      missingRange: hasRange && !isString ? [endOf(missing[0]), endOf(missing[1])] : undefined,
      isOrdinal: ordinal.has(field),
      isWeight: field.slot === dictionary.weightSlot && !isString,
      time: timeOf(field),
    };
  });
}

/** Strings of more than 8 bytes have their labels and missing values in records of their own. */
function describeLongStrings(spss: Spss, variables: readonly Variable[]): void {
  const byName = new Map(variables.map((variable) => [variable.name.toLowerCase(), variable]));
  const textFrom = (record: ByteReader) => spss.strings.read(record.bytes(record.int32()));

  const labels = extension(spss, extensions.longStringLabels);
  while (labels.left > 0) {
    const variable = byName.get(textFrom(labels).toLowerCase());
    labels.skip(4);
    const pairs = labels.list(labels.int32(), () => [textFrom(labels), textFrom(labels)] as const);
    if (variable?.isString) variable.valueLabels = new Map(pairs);
  }

  const missing = extension(spss, extensions.longStringMissing);
  while (missing.left > 0) {
    const variable = byName.get(textFrom(missing).toLowerCase());
    const [count, length] = [missing.unsigned(1), missing.int32()];
    const values = missing.list(count, (at) => {
      // Older writers give the length again before each value.
      if (at > 0 && missing.int32() !== length) missing.at -= 4;
      return spss.strings.read(missing.bytes(length));
    });
    if (variable?.isString) variable.missing = values;
  }
}

function valueReader(fields: readonly Field[], slots: ByteReader, strings: Strings): () => CellValue {
  const { view, isLittleEndian, file } = slots;
  const [{ slot, width }] = fields;
  if (width === 0)
    return () => {
      const value = view.getFloat64(8 * slot, isLittleEndian);
      return Math.abs(value) < HUGE ? value : '';
    };
  const pieces = fields.map((field) => file.bytes.subarray(8 * field.slot, 8 * field.slot + field.width));
  if (pieces.length === 1) return () => strings.read(pieces[0]);
  const joined = new Uint8Array(255 * pieces.length);
  return () => {
    pieces.forEach((piece, at) => joined.set(piece, 255 * at));
    return strings.read(joined);
  };
}

function* casesOf({ reader, dictionary, strings }: Spss, groups: Field[][]): Generator<CellValue[]> {
  const slots = reader.over(new Uint8Array(8 * dictionary.slotCount));
  const readers = groups.map((fields) => valueReader(fields, slots, strings));
  const values = readers.map((): CellValue => '');
  const cases = fillCases(reader, dictionary, slots);
  while (!cases.next().done) {
    for (let at = 0; at < readers.length; at++) values[at] = readers[at]();
    yield values;
  }
}

export function readSpss(file: SheetFile, strings: Strings): Dataset {
  const reader = new ByteReader(file);
  const spss = { reader, dictionary: readDictionary(reader), strings };
  declareEncoding(spss);
  const groups = groupFields(spss);
  const variables = variablesOf(
    spss,
    groups.map(([first]) => first),
  );
  describeLongStrings(spss, variables);
  return { variables, cases: casesOf(spss, groups) };
}
