/** The door through which projects of earlier formats come in. Beyond it the code knows only today's shapes. */
import * as z from 'zod';
import type { Change } from '../../change';
import { emptyProject } from '../../project';
import { changesOf, parseChanges, replay } from '../stored-changes';
import { outcomesToCandidates } from './candidates';
import { rulesToColumnRules } from './column-rules';
import { conflictsToJudgements } from './conflicts';
import type { Migration } from './migration';
import { fitsWerePlain } from './plain';
import { encodingsToDesigns } from './terms';
import { wholeWeightsWereCounts } from './weights';

/** At index n, what turns format n + 1 into format n + 2, in order. */
const steps: Migration[][] = [
  // Format 2 only added optional fields.
  [],
  [
    encodingsToDesigns,
    outcomesToCandidates,
    conflictsToJudgements,
    fitsWerePlain,
    wholeWeightsWereCounts,
    rulesToColumnRules,
  ],
];

export const FORMAT_VERSION = steps.length + 1;

const pairs = z.array(z.tuple([z.union([z.string(), z.int()]), z.unknown()]));
const earlierChangesSchema = z.array(
  z.union([
    z.object({ part: z.string(), column: z.string(), cells: pairs }),
    z.object({ part: z.string(), entries: pairs }),
    z.object({ part: z.string(), value: z.unknown() }),
  ]),
);

/** An earlier format's changes are checked for their outline alone, since `migrate` checks what becomes of them. */
export const parseStored = (stored: unknown, version: number): Change[] =>
  version === FORMAT_VERSION ? parseChanges(stored) : (earlierChangesSchema.parse(stored) as Change[]);

/** From all the changes that build a project of that version, to those that build it today. */
export function migrate(changes: Change[], version: number): Change[] {
  if (version === FORMAT_VERSION) return changes;
  const parts = replay(changes, Object.create(null) as Record<string, unknown>);
  for (const migration of steps.slice(version - 1).flat()) migration(parts);
  return parseChanges(changesOf({ ...emptyProject(), ...parts }));
}
