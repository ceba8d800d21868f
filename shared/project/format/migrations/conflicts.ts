import type { Migration } from './migration';

type Conflicts = Map<string, Map<number, { label: string; file: string }>>;

/**
 * Format 2 kept one other label for a row, with the name of its file. Each becomes the judgement of a person of that
 * name, as a correction, since the labels that agreed were not kept.
 * It kept no author for any label that was in force, so those are the project's own, with their origins.
 */
export const conflictsToJudgements: Migration = (parts) => {
  const judgements = new Map<number, unknown>();
  for (const [column, conflicts] of (parts.conflicts as Conflicts | undefined) ?? []) {
    const byFile = new Map<string, { rows: number[]; labels: string[] }>();
    for (const [row, { label, file }] of [...conflicts].sort(([a], [b]) => a - b)) {
      const given = byFile.get(file) ?? { rows: [], labels: [] };
      given.rows.push(row);
      given.labels.push(label);
      byFile.set(file, given);
    }
    for (const [file, { rows, labels }] of byFile) {
      const names = [...new Set(labels)];
      judgements.set(judgements.size, {
        column,
        person: file,
        fileName: file,
        origin: 'corrected',
        isFirst: false,
        rows: Int32Array.from(rows),
        codes: Int32Array.from(labels, (label) => names.indexOf(label)),
        answers: names.map((name) => [name]),
      });
    }
  }
  parts.judgements = judgements;
};
