/** A file whose rows or labels may join the open project. The window and the command both go through here. */
import { addRows } from '@shared/incoming/add-rows';
import { alignedSheet, alignFile, type Alignment, hasLabels, sharedColumns } from '@shared/incoming/align';
import { bringLabels, decisionsIn } from '@shared/incoming/bring-labels';
import type { Choices } from '@shared/incoming/choices';
import { foundByKeys, handoutColumns, isHandout } from '@shared/incoming/handouts';
import { type LabelsPreview, labelsPreview, type RowsPreview, rowsPreview } from '@shared/incoming/previews';
import type { FoundRows } from '@shared/matching/find-rows';
import { settleAs } from '@shared/people/disagreements';
import { handoutNames } from '@shared/people/row-keys';
import { sheetOfCopy } from '@shared/people/their-copy';
import { labelColumn } from '@shared/project/label-setup';
import { labelExportNames } from '@shared/export/names';
import { excerptOf } from '@shared/project/excerpt';
import { Problem } from '@shared/problem';
import type { Table } from '@shared/project/table';
import type { ReadOptions } from '@shared/table/read-options';
import { withColumns } from '@shared/table/sheet';
import { listed, quoted } from '@shared/words/format';
import { isProjectFile, type Source } from '../files/source';
import type { Planning } from '../jobs/incoming';
import { Latest } from '../latest';
import { type OtherFile, readOtherFile } from '../other-file';
import { readingOf, type Session } from '../session';

type Step = 'preview' | 'apply';

const finding = { lane: 'incoming', title: 'Finding the file’s rows in the project' };

export class IncomingFile {
  private held: OtherFile | null = null;
  private found = new Latest<Promise<FoundRows>>();

  constructor(private readonly session: Session) {}

  get file(): OtherFile {
    if (!this.held) throw new Problem('no-incoming-file', 'Choose a file first.');
    return this.held;
  }

  hold(file: OtherFile | null): void {
    this.held = file;
    this.found = new Latest();
  }

  async open(source: Source, options?: ReadOptions): Promise<void> {
    this.hold({ source, sheet: await readOtherFile(this.session, source, options) });
  }

  /** The file may also be a colleague's copy of the project. */
  async openLabels(source: Source, options?: ReadOptions): Promise<void> {
    if (!isProjectFile(source)) return this.open(source, options);
    const { session } = this;
    const copy = await session.jobs.run('readProject', source, readingOf(source.name));
    this.hold({ source, sheet: sheetOfCopy(session.table, copy, source.name) });
  }

  align(choices: Choices): Alignment {
    return alignFile(this.session.table, this.file.sheet, choices);
  }

  async rows(choices: Choices, step: Step): Promise<RowsPreview> {
    const { table, alignment, found } = await this.findRows(choices);
    const plan = await this.session.jobs.run('rowsPlan', planning(table, alignment, found, choices), finding);
    if (table !== this.session.table) return this.rows(choices, step);
    if (step === 'apply') this.session.edit(addRows(table, alignment, { found, plan }, choices));
    return rowsPreview(table, alignment, found, plan);
  }

  /** To `settle` takes them as what was agreed on, and as nobody's own. */
  async labels(choices: Choices, step: Step | 'settle'): Promise<LabelsPreview> {
    const { name } = labelColumn(this.session.table);
    if (!hasLabels(this.align(choices)))
      throw new Problem(
        'no-label-column',
        `${quoted(this.file.sheet.fileName)} has no column called ${quoted(name)}. Say which of its columns holds the labels.`,
      );
    const byKeys = isHandout(this.file.sheet) && choices.id === handoutNames.key;
    const { table, alignment, ...rows } = await this.findRows(
      byKeys ? { ...choices, id: undefined } : choices,
    );
    const found =
      byKeys || choices.id === undefined
        ? foundByKeys(table, alignment.file, rows.found, byKeys)
        : rows.found;
    const plan = await this.session.jobs.run(
      'labelsPlan',
      planning(table, alignment, found, choices),
      finding,
    );
    if (table !== this.session.table) return this.labels(choices, step);
    if (step === 'apply') this.session.edit(bringLabels(table, alignment, plan, choices));
    if (step === 'settle') this.session.edit(settleAs(table, decisionsIn(table, plan)));
    return labelsPreview(table, alignment, found, plan);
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
    return { table, alignment, found: await this.search(table, alignment, shared, choices) };
  }

  /** Kept while other choices change, since it takes seconds on a million rows. */
  private search(table: Table, alignment: Alignment, shared: string[], { id, dateOrder }: Choices) {
    const { sheets, columnRules, corrections } = table.project;
    const compared = new Set(shared);
    const matches = alignment.matches.filter(({ column }) => compared.has(column));
    return this.found.of([sheets, columnRules, corrections, id, dateOrder, JSON.stringify(matches)], () => {
      const request = {
        excerpt: excerptOf(table, { columns: shared }),
        file: alignedSheet(table, alignment, shared),
        id,
      };
      return this.session.jobs.run('foundRows', request, finding);
    });
  }
}

/** A plan reads the labels of both, and no other column. */
function planning(table: Table, alignment: Alignment, found: FoundRows, choices: Choices): Planning {
  const { target } = table.project;
  const file = withColumns(alignment.file, [
    ...Object.values(alignment.labels),
    ...labelExportNames,
    ...handoutColumns(alignment.file),
  ]);
  const excerpt = excerptOf(table, {
    columns: target === null ? [] : [target],
    parts: ['target', 'origins', 'labelSetups', 'judgements', 'settlements', 'shares'],
  });
  return { excerpt, alignment: { ...alignment, file }, found, choices };
}
