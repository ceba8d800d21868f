/** What `predict` says besides the rows, and the rows as JSON. */
import { requireModel } from '@shared/fits/in-use';
import { deciders } from '@shared/export/names';
import type { Note } from '@shared/note';
import { type FinalCategories, unlabelledIn } from '@shared/prediction/final-categories';
import type { Reasons } from '@shared/prediction/reasons';
import type { Scorer } from '@shared/prediction/scoring/scorer';
import { type Subject } from '@shared/prediction/subject';
import { totalText } from '@shared/prediction/totals/words';
import type { Summary } from '@shared/prediction/views/summary';
import type { Project } from '@shared/project/project';
import { count, listed, plural, quoted } from '@shared/words/format';

export function predictReport(project: Project, summary: Summary, notes: Note[]) {
  const { fit, model } = requireModel(project);
  const { wanted, cutoff, tested } = summary.fillIn;
  return {
    model: { fit: fit.number, method: model.method, target: fit.target, date: fit.date },
    rows: summary.rows,
    totals: summary.totals,
    fillIn: {
      wanted,
      leastConfidence: cutoff > 1 ? null : cutoff,
      heldOut: tested,
      message: summary.basis.join(' '),
    },
    fileTest: summary.fileTest,
    notes: [...notes, ...summary.notes, ...(summary.caveat ? [summary.caveat] : [])].map(
      ({ code, message, column }) => ({ code, message, column }),
    ),
  };
}

type Report = ReturnType<typeof predictReport>;

export function reportLines({ rows, totals, fillIn, fileTest }: Report): string[] {
  const { person, rule, model, needsChecking, withNotes } = totals;
  const parts = `${count(person)} labelled, ${rule > 0 ? `${count(rule)} by rule, ` : ''}${count(model)} filled in, ${count(needsChecking)} to check`;
  const estimates = totals.categories.map((total) => `${quoted(total.name)} ${totalText(total)}`);
  return [
    `${plural(rows, 'row')}: ${parts}; ${count(withNotes)} with a note.`,
    ...(unlabelledIn(totals) > 0 ? [fillIn.message, `Estimated totals: ${listed(estimates, 10)}.`] : []),
    ...(fileTest ? [`${fileTest.message} ${fileTest.details}`.trim()] : []),
  ];
}

/** One object, written a stretch of rows at a time. The report closes it, being known only once they are scored. */
export function* jsonPieces(
  { table, scoring }: Subject,
  scorer: Scorer,
  finals: FinalCategories,
  withProbabilities: boolean,
  reasons: Reasons | null,
  report: () => Report,
): Generator<Uint8Array> {
  const { names } = scoring.categories;
  const { confidence, notes, noteCodes } = scorer.answers;
  yield Buffer.from('{\n  "predictions": [\n');
  for (const rows of scorer.stretches()) {
    const probabilities = scorer.score(rows);
    const why = reasons?.of(rows, (row) => scorer.answers.predicted[row]);
    const lines = Array.from(rows, (row, at) => {
      const answer = {
        row: table.rowNumber(row),
        finalCategory: finals.names[finals.final(row)] ?? null,
        decidedBy: deciders[finals.decidedBy(row)],
        byRule: finals.ruled ? (finals.names[finals.byRule(row)] ?? null) : undefined,
        predicted: finals.names[finals.predicted(row)],
        confidence: confidence[row],
        probabilities: withProbabilities
          ? Object.fromEntries(
              names.map((name, category) => [name, probabilities[at * names.length + category]]),
            )
          : undefined,
        reasons: why?.[at],
        notes: notes[noteCodes[row]],
      };
      return `    ${JSON.stringify(answer)}${row + 1 < table.rowCount ? ',' : ''}\n`;
    });
    yield Buffer.from(lines.join(''));
  }
  yield Buffer.from(`  ],${JSON.stringify(report(), null, 2).slice(1)}\n`);
}
