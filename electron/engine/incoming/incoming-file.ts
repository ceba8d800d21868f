/** A file whose rows or labels may join the open project. The window and the command both go through here. */
import { addRows, planRows } from '@shared/incoming/add-rows';
import { alignedSheet, alignFile, type Alignment, hasLabels, sharedColumns } from '@shared/incoming/align';
import { bringLabels, planLabels } from '@shared/incoming/bring-labels';
import type { Choices } from '@shared/incoming/choices';
import { type LabelsPreview, labelsPreview, type RowsPreview, rowsPreview } from '@shared/incoming/previews';
import type { RowKeys } from '@shared/incoming/row-keys';
import { labelColumn } from '@shared/labelling/setup';
import { Problem } from '@shared/problem';
import type { Table } from '@shared/project/table';
import type { ReadOptions } from '@shared/table/read-options';
import { listed, quoted } from '@shared/words/format';
import type { Source } from '../files/source';
import { Latest } from '../latest';
import { readOtherFile } from '../prediction/other-file';
import type { OtherFile } from '../prediction/predictions';
import type { Session } from '../session';

type Step = 'preview' | 'apply';

export class IncomingFile {
  private held: OtherFile | null = null;
  private keys = new Latest<Promise<RowKeys>>();

  constructor(private readonly session: Session) {}

  get file(): OtherFile {
    if (!this.held) throw new Problem('no-incoming-file', 'Choose a file first.');
    return this.held;
  }

  hold(file: OtherFile | null): void {
    this.held = file;
    this.keys = new Latest();
  }

  async open(source: Source, options?: ReadOptions): Promise<void> {
    this.hold({ source, sheet: await readOtherFile(this.session, source, options) });
  }

  align(choices: Choices): Alignment {
    return alignFile(this.session.table, this.file.sheet, choices);
  }

  async rows(choices: Choices, step: Step): Promise<RowsPreview> {
    const { table, alignment, keys } = await this.findRows(choices);
    if (table !== this.session.table) return this.rows(choices, step);
    const plan = planRows(table, alignment, keys, choices);
    if (step === 'apply') this.session.edit(addRows(table, alignment, plan, choices));
    return rowsPreview(table, alignment, keys, plan);
  }

  async labels(choices: Choices, step: Step): Promise<LabelsPreview> {
    const { name } = labelColumn(this.session.table);
    if (!hasLabels(this.align(choices)))
      throw new Problem(
        'no-label-column',
        `${quoted(this.file.sheet.fileName)} has no column called ${quoted(name)}. Say which of its columns holds the labels.`,
      );
    const { table, alignment, keys } = await this.findRows(choices);
    if (table !== this.session.table) return this.labels(choices, step);
    const plan = planLabels(table, alignment, keys, choices);
    if (step === 'apply') this.session.edit(bringLabels(table, alignment, plan, choices));
    return labelsPreview(table, alignment, keys, plan);
  }

  /** All that it gives is of the project as it was when asked. */
  private async findRows(choices: Choices) {
    const { table } = this.session;
    const alignment = this.align(choices);
    const shared = sharedColumns(table, alignment);
    const file = quoted(alignment.file.fileName);
    if (shared.length === 0)
      throw new Problem(
        'no-shared-column',
        `${file} has none of the columns that tell the project’s rows apart, such as ${listed(
          table.names
            .filter((name) => name !== table.project.target)
            .slice(0, 3)
            .map(quoted),
          3,
          'or',
        )}. Is this the right file?`,
      );
    if (typeof choices.id === 'string' && !shared.includes(choices.id))
      throw new Problem(
        'unknown-column',
        `Rows cannot be found by ${quoted(choices.id)}. ${file} and the project share ${listed(shared.map(quoted), 12)}.`,
      );
    return { table, alignment, keys: await this.keysFor(table, alignment, shared, choices) };
  }

  /** Kept while other choices change, since it takes seconds on a million rows. */
  private keysFor(table: Table, alignment: Alignment, shared: string[], { id, dateOrder }: Choices) {
    const { sheets, rules, corrections } = table.project;
    const compared = new Set(shared);
    const matches = alignment.matches.filter(({ column }) => compared.has(column));
    return this.keys.of([sheets, rules, corrections, id, dateOrder, JSON.stringify(matches)], () => {
      const cells = {
        sheets,
        rules,
        corrections: new Map([...corrections].filter(([name]) => compared.has(name))),
      };
      const file = alignedSheet(table, alignment, shared);
      return this.session.jobs.run(
        'findRows',
        { cells, file, id },
        { title: 'Finding the file’s rows in the project' },
      );
    });
  }
}
