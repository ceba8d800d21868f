/** A project is stored as the changes that build it from an empty one; a journal adds later changes to those. */
import * as z from 'zod';
import { type Change, putEntries, setValue } from '../change';
import { cellParts, keyedParts, valueParts } from '../parts';
import { cellPartNames, emptyProject, keyedPartNames, type Project, valuePartNames } from '../project';

export function changesOf(project: Project): Change[] {
  return [
    ...valuePartNames.map((part) => setValue(part, project[part])),
    ...keyedPartNames.map((part) => ({ part, entries: [...project[part]] })),
    ...cellPartNames.flatMap((part) =>
      [...project[part]].map(([column, cells]) => ({ part, column, cells: [...cells] })),
    ),
  ];
}

const entries = (key: z.ZodType, value: z.ZodType) => z.array(z.tuple([key, value.nullable()]));

const isRowEntry = (entry: unknown): boolean =>
  Array.isArray(entry) && entry.length === 2 && Number.isSafeInteger(entry[0]) && entry[0] >= 0;

/** As `entries`, by row. A million labels are a few different texts, and each of those is checked once. */
function rowEntries(schema: z.ZodType) {
  const value = schema.nullable();
  return z
    .custom<[number, unknown][]>((list) => Array.isArray(list) && list.every(isRowEntry))
    .transform((list, context) => {
      const parsed = new Map<unknown, z.ZodSafeParseResult<unknown>>();
      return list.map((entry) => {
        let result = parsed.get(entry[1]);
        if (!result) parsed.set(entry[1], (result = value.safeParse(entry[1])));
        if (!result.success) context.addIssue(`The value of row ${entry[0]} is not of its part's kind`);
        return result.data === entry[1] ? entry : [entry[0], result.data];
      });
    });
}

const [firstChange, ...otherChanges] = [
  ...valuePartNames.map((part) => z.object({ part: z.literal(part), value: valueParts[part].schema })),
  ...keyedPartNames.map((part) =>
    z.object({
      part: z.literal(part),
      entries:
        part === 'leftOut'
          ? rowEntries(keyedParts[part].schema)
          : entries(keyedParts[part].key, keyedParts[part].schema),
    }),
  ),
  ...cellPartNames.map((part) =>
    z.object({
      part: z.literal(part),
      column: z.string(),
      cells: rowEntries(cellParts[part].schema),
    }),
  ),
];
const changesSchema = z.array(z.discriminatedUnion('part', [firstChange, ...otherChanges]));

/** Checks changes against the schema of each one's part. */
export const parseChanges = (stored: unknown): Change[] => changesSchema.parse(stored) as Change[];

/** In place: `applyChanges` copies a map for each change, which over a long journal would take their square. */
export function replay<Parts extends object>(changes: readonly Change[], parts: Parts): Parts {
  const held = parts as Record<string, unknown>;
  const mapOf = (part: string) => (held[part] ??= new Map()) as Map<unknown, unknown>;
  for (const change of changes) {
    if ('value' in change) held[change.part] = change.value;
    else if ('entries' in change) putEntries(mapOf(change.part), change.entries);
    else {
      const before = mapOf(change.part).get(change.column) as Map<number, unknown> | undefined;
      const cells = putEntries(before ?? new Map(), change.cells);
      putEntries(mapOf(change.part), [[change.column, cells.size > 0 ? cells : null]]);
    }
  }
  return parts;
}

/** Throws where the parts, each sound by itself, do not fit together. */
export function buildProject(changes: readonly Change[]): Project {
  const project = replay(changes, emptyProject());
  const { sheets } = project;
  if (sheets.size === 0 || [...sheets.keys()].some((number) => number >= sheets.size))
    throw new RangeError('A sheet is missing.');
  const rowCount = [...sheets.values()].reduce((sum, sheet) => sum + sheet.rowNumbers.length, 0);
  const byRow = [project.leftOut, ...cellPartNames.flatMap((part) => [...project[part].values()])];
  const judged = [...project.judgements.values()].map(({ rows }) => rows.subarray(-1));
  for (const rows of [...byRow.map((facts) => facts.keys()), ...judged])
    for (const row of rows) if (row >= rowCount) throw new RangeError('A row is past the last.');
  return project;
}
