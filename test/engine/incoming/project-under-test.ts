import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { type Judgement, Judgements } from '@shared/project/judgements';
import { openCsv } from '../engine-under-test';

export const csv = (header: string, rows: readonly (readonly unknown[])[]) =>
  `${header}\n${Papa.unparse(rows as unknown[][], { newline: '\n' })}\n`;

const said = ({ person, categories }: Judgement) => `${person ?? 'own'}: ${categories}`;

/** An open project, to which files can be brought as the dialogs bring them. */
export async function projectOf(text: string, target?: string) {
  const app = await openCsv(text);
  if (target) await app.ask('project.setTarget', { column: target });
  const send =
    (message: string) =>
    async (contents: string | Uint8Array, choices = {}, name = 'next.csv') => {
      const file =
        typeof contents === 'string'
          ? app.drop(name, contents)
          : app.engine.chosenFiles.grant({ name, bytes: contents });
      await app.ask('incoming.open', { file, purpose: message.endsWith('Labels') ? 'labels' : 'rows' });
      return app.ask(message, { choices });
    };
  return {
    ...app,
    session: app.engine.session,
    add: send('incoming.addRows'),
    bring: send('incoming.bringLabels'),
    labels() {
      const { codes, levels } = app.engine.session.table.target!;
      return Array.from(codes, (code) => levels[code] ?? '');
    },
    /** Each row that waits to be settled, and who says what of it. */
    disputes() {
      const judgements = new Judgements(app.engine.session.table);
      return Array.from(judgements.disputedRows(), (row) => [
        row,
        ...judgements.disagreementsOf(row).map(said),
      ]);
    },
    judgementsOf: (row: number) => new Judgements(app.engine.session.table).of(row).map(said),
    async fit() {
      await app.ask('compare.changeSettings', { penalty: 1 });
      await app.ask('compare.fit');
    },
    async exported(message: 'predict.export' | 'label.export', format: object, input = {}) {
      const name = 'type' in format && format.type === 'xlsx' ? 'out.xlsx' : 'out.csv';
      await app.ask(message, { file: app.fileAt(name), format, of: 'sheet', probabilities: true, ...input });
      return new Uint8Array(readFileSync(join(app.folder, name)));
    },
  };
}

export const formats = [
  { type: 'csv', separator: ',', decimalMark: '.' },
  { type: 'csv', separator: ';', decimalMark: ',' },
  { type: 'xlsx' },
];

/** A CSV file after `edit` has been at its rows. */
export function edited(bytes: Uint8Array, edit: (rows: Record<string, string>[]) => unknown) {
  const { data } = Papa.parse<Record<string, string>>(new TextDecoder().decode(bytes), {
    header: true,
    skipEmptyLines: true,
  });
  edit(data);
  return Papa.unparse(data);
}
