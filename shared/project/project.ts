import type * as z from 'zod';
import type { Sheet } from '../table/sheet';
import { cellParts, keyedParts, valueParts } from './parts';

export type ValuePart = keyof typeof valueParts;
export type KeyedPart = keyof typeof keyedParts;
export type CellPart = keyof typeof cellParts;

export type ValueOf<P extends ValuePart> = z.infer<(typeof valueParts)[P]['schema']>;
export type KeyOf<P extends KeyedPart> = z.infer<(typeof keyedParts)[P]['key']>;
export type EntryOf<P extends KeyedPart> = z.infer<(typeof keyedParts)[P]['schema']>;
export type FactOf<P extends CellPart> = z.infer<(typeof cellParts)[P]['schema']>;

/** Never changed in place: an edit makes a new project that shares every untouched part with the old one. */
export type Project = { readonly [P in ValuePart]: ValueOf<P> } & {
  readonly [P in KeyedPart]: ReadonlyMap<KeyOf<P>, EntryOf<P>>;
} & { readonly [P in CellPart]: ReadonlyMap<string, ReadonlyMap<number, FactOf<P>>> };

export const valuePartNames = Object.keys(valueParts) as ValuePart[];
export const keyedPartNames = Object.keys(keyedParts) as KeyedPart[];
export const cellPartNames = Object.keys(cellParts) as CellPart[];

export function emptyProject(): Project {
  return Object.fromEntries([
    ...valuePartNames.map((part) => [part, valueParts[part].initial]),
    ...[...keyedPartNames, ...cellPartNames].map((part) => [part, new Map()]),
  ]) as Project;
}

export function newProject(sheet: Sheet): Project {
  const project = emptyProject();
  const weight = sheet.columns.find(({ guess }) => guess.declared?.isWeight)?.name ?? null;
  return { ...project, fitSettings: { ...project.fitSettings, weight }, sheets: new Map([[0, sheet]]) };
}
