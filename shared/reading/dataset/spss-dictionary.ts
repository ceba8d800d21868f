/**
 * The records before the cases of a .sav or .zsav file, as PSPP's developers' guide describes them. Texts stay bytes,
 * since the record that names their encoding comes last.
 */

import { limits } from '../../limits';
import { count } from '../../words/format';
import { tooLarge } from '../grid';
import type { ByteReader } from './byte-reader';

/** A variable, or 255 bytes of a longer string. */
export interface Field {
  /** The first of its slots in a case. A slot has 8 bytes. */
  slot: number;
  /** A string's bytes; 0 for a number. */
  width: number;
  format: number;
  shortName: Uint8Array;
  label: Uint8Array;
  /** Values take 8 bytes. With `hasRange`, the first two are its ends. */
  missing: Uint8Array[];
  hasRange: boolean;
  valueLabels: (readonly [value: Uint8Array, label: Uint8Array])[];
}

export interface Dictionary {
  compression: number;
  /** What a compressed whole number is stored above. */
  bias: number;
  /** -1 where the file does not say. */
  caseCount: number;
  weightSlot: number;
  slotCount: number;
  fields: Field[];
  /** By subtype. */
  extensions: Map<number, Uint8Array>;
}

const records = { variable: 2, valueLabels: 3, labelledVariables: 4, document: 6, extension: 7, end: 999 };
const CONTINUATION = -1;
/** A string of 32,767 bytes takes 131 fields. */
const MOST_FIELDS = 10 * limits.columns;

const paddingTo = (step: number, length: number): number => (step - (length % step)) % step;

function readHeader(
  reader: ByteReader,
): Pick<Dictionary, 'compression' | 'bias' | 'caseCount' | 'weightSlot'> {
  reader.skip(64);
  reader.isLittleEndian = [2, 3].includes(reader.int32());
  reader.skip(4);
  const [compression, weightIndex, caseCount] = reader.list(3, () => reader.int32());
  const bias = reader.float64();
  reader.skip(84);
  reader.require(compression >= 0 && compression <= 2 && Number.isFinite(bias));
  return { compression, bias, caseCount, weightSlot: weightIndex - 1 };
}

function readField(reader: ByteReader, slot: number): Field {
  const [width, hasLabel, missingCount, print] = reader.list(5, () => reader.int32());
  reader.require(width >= CONTINUATION && width <= 255 && Math.abs(missingCount) <= 3 && missingCount !== -1);
  const shortName = reader.bytes(8);
  const label = reader.bytes(hasLabel ? reader.int32() : 0);
  reader.skip(paddingTo(4, label.length));
  const missing = reader.list(Math.abs(missingCount), () => reader.bytes(8));
  const format = (print >> 16) & 0xff;
  return { slot, width, format, shortName, label, missing, hasRange: missingCount < 0, valueLabels: [] };
}

function readValueLabels(reader: ByteReader, bySlot: ReadonlyMap<number, Field>): void {
  const labels = reader.list(reader.int32(), () => {
    const [value, label] = [reader.bytes(8), reader.bytes(reader.unsigned(1))];
    reader.skip(paddingTo(8, label.length + 1));
    return [value, label] as const;
  });
  reader.require(reader.int32() === records.labelledVariables);
  for (const index of reader.list(reader.int32(), () => reader.int32())) {
    const field = bySlot.get(index - 1);
    reader.require(field);
    field.valueLabels = labels;
  }
}

/** Leaves the reader at the first case. */
export function readDictionary(reader: ByteReader): Dictionary {
  const header = readHeader(reader);
  const bySlot = new Map<number, Field>();
  const extensions = new Map<number, Uint8Array>();
  let slotCount = 0;
  for (let record = reader.int32(); record !== records.end; record = reader.int32()) {
    if (record === records.variable) {
      const field = readField(reader, slotCount++);
      if (field.width !== CONTINUATION) bySlot.set(field.slot, field);
      if (bySlot.size > MOST_FIELDS)
        throw tooLarge(reader.file.name, `more than ${count(limits.columns)} columns`);
    } else if (record === records.valueLabels) readValueLabels(reader, bySlot);
    else if (record === records.document) reader.skip(80 * reader.int32());
    else {
      reader.require(record === records.extension);
      const [subtype, size, items] = reader.list(3, () => reader.int32());
      extensions.set(subtype, reader.bytes(size * items));
    }
  }
  reader.skip(4);
  const fields = [...bySlot.values()];
  const fillsItsSlots = ({ slot, width }: Field, at: number) =>
    slot + Math.max(1, Math.ceil(width / 8)) === (fields[at + 1]?.slot ?? slotCount);
  reader.require(fields.length > 0 && fields.every(fillsItsSlots));
  return { ...header, slotCount, fields, extensions };
}
