/**
 * What two or three axes do together. Each of the term's trees cuts their space into regions, and has a 0/1 feature
 * for each region, so a row sets one feature a tree.
 */
import * as z from 'zod';
import { binnedRows, MOST_LEAVES, SPLIT_BYTES } from '../kernel/booster';
import { taskCount } from '../kernel/workspace';
import { sum } from '../sum';
import { listed, quoted } from '../words/format';
import { type CodesShape, integers } from './shape';

const schema = z
  .object({
    shape: z.literal('combination'),
    /** Those that its axes read, each once. */
    columns: z.array(z.string()),
    /** Among the design's axes. */
    axes: z.array(z.int().nonnegative()).min(2).max(3),
    /** For each tree. */
    leafCounts: integers.refine((counts) => counts.every((count) => count >= 2 && count <= MOST_LEAVES)),
    /** The trees' splits, end to end; see kernel/assembly/boost/layout.ts. */
    splits: z.custom<Uint8Array>((value) => value instanceof Uint8Array),
  })
  .refine(({ leafCounts, splits }) => splits.length === (sum(leafCounts) - leafCounts.length) * SPLIT_BYTES);

const shape: CodesShape<z.infer<typeof schema>> = {
  storage: 'codes',

  suits(term, _, axes) {
    const read = new Set(term.axes.map((axis) => axes.at(axis)?.column));
    return read.size === term.columns.length && term.columns.every((column) => read.has(column));
  },

  size: ({ leafCounts }) => sum(leafCounts),
  slots: ({ leafCounts }) => leafCounts.length,
  phrase: ({ columns }) => `the combination of ${listed(columns.map(quoted))}`,
  featureName: (_, feature) => `region ${feature + 1}`,

  write({ axes, leafCounts, splits }, { first, slot }, { workspace, rows, bins }, { codes, codeCount }) {
    const [a, b, c = a] = axes.map((axis) => bins(axis).byteOffset);
    workspace.scoped(() => {
      const [ownSplits, ownCounts] = [workspace.bytes(splits.length), workspace.integers(leafCounts.length)];
      ownSplits.set(splits);
      ownCounts.set(leafCounts);
      workspace.run(
        'writeLeafCodes',
        taskCount(2 * rows.length * sum(leafCounts)),
        ...[codes.byteOffset + 4 * slot, codeCount, binnedRows(rows.length), a, b, c],
        ...[ownSplits.byteOffset, ownCounts.byteOffset, leafCounts.length, first],
      );
    });
  },
};

export const combination = { schema, ...shape };
