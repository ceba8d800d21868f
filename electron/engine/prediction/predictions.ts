/** The model in use's answers for the project's rows and for one other file, kept until they would differ. */
import { comparisonOf } from '@shared/compare/result';
import { headlineRows } from '@shared/evaluation/held-out';
import { heldOutOf, type ModelInUse, requireModel } from '@shared/fits/in-use';
import { currentCategories } from '@shared/fits/recoding';
import { type Conventions, withConventions } from '@shared/matching/conventions';
import { cleanedColumns } from '@shared/prediction/file/cleaned-columns';
import { type GivenNames, matchColumns } from '@shared/matching/columns';
import { type FillIn, FillInCurve, untestedFillIn } from '@shared/prediction/fill-in';
import { FinalCategories } from '@shared/prediction/final-categories';
import type { Rows } from '@shared/prediction/rows';
import type { Scored } from '@shared/prediction/scoring/scorer';
import {
  type FileMatching,
  fileSubject,
  matchFile,
  openMatches,
  ownSubject,
  type Subject,
} from '@shared/prediction/subject';
import { Problem } from '@shared/problem';
import type { Column } from '@shared/table/column';
import type { ReadOptions } from '@shared/table/read-options';
import { listed, plural, quoted } from '@shared/words/format';
import type { Source } from '../files/source';
import { Latest } from '../latest';
import { type OtherFile, readOtherFile } from '../other-file';
import type { Session } from '../session';

interface Prediction {
  subject: Subject;
  scored: Scored;
  fillIn: FillIn;
  finals: FinalCategories;
}

export class Predictions {
  private other: OtherFile | null = null;
  private readonly subjects = { sheet: new Latest<Subject>(), file: new Latest<Subject>() };
  private readonly answers = { sheet: new Latest<Promise<Scored>>(), file: new Latest<Promise<Scored>>() };
  private readonly curve = new Latest<FillInCurve | null>();
  private readonly setting = new Latest<FillIn>();

  constructor(private readonly session: Session) {}

  get file(): OtherFile {
    if (!this.other) throw new Problem('no-file-to-score', 'Choose a file to score first.');
    return this.other;
  }

  /** If the file cannot be read, the earlier one stays. */
  async openFile(source: Source, options?: ReadOptions, given?: GivenNames): Promise<void> {
    this.other = { source, given, sheet: await readOtherFile(this.session, source, options) };
  }

  settleConventions(conventions: Conventions): void {
    this.other = { ...this.file, sheet: withConventions(this.file.sheet, conventions) };
  }

  matching(): FileMatching {
    return matchFile(this.session.table, this.inUse, this.file.sheet, this.file.given);
  }

  /** For a cleaned export. Undefined for the project's own rows, whose table knows its rules. */
  cleanedColumns(of: Rows): Map<string, Column> | undefined {
    if (of === 'sheet') return undefined;
    const { table } = this.session;
    const { matches } = matchColumns(table, this.file.sheet, table.names, this.file.given);
    return cleanedColumns(table, this.subject(of).table.sheets[0], matches);
  }

  subject(of: Rows): Subject {
    const { table, project } = this.session;
    const { inUse } = this;
    const inputs = [
      inUse.model,
      JSON.stringify(inUse.rule),
      project.sheets,
      project.rules,
      project.corrections,
    ];
    if (of === 'sheet') return this.subjects.sheet.of(inputs, () => ownSubject(table, inUse));

    const { sheet } = this.file;
    const matching = this.matching();
    const open = openMatches(matching).map(({ column }) => quoted(column));
    if (open.length > 0)
      throw new Problem(
        'missing-column',
        `${quoted(sheet.fileName)} has no column called ${listed(open, 12)}, which the model needs.`,
      );
    const make = () => fileSubject(table, inUse, sheet, matching);
    return this.subjects.file.of([...inputs, sheet, JSON.stringify(matching)], make);
  }

  fillIn(): FillIn {
    const { table, project } = this.session;
    const { inUse } = this;
    const categories = currentCategories(table, inUse);
    const curve = this.curve.of([inUse.model, JSON.stringify([inUse.rule, categories.ofClass])], () => {
      const heldOut = heldOutOf(inUse);
      const comparison = comparisonOf(project, inUse.fit);
      return heldOut && comparison && new FillInCurve(headlineRows(heldOut), categories, comparison);
    });
    const wanted = project.wantedAccuracy;
    return this.setting.of([curve, wanted], () => curve?.at(wanted) ?? untestedFillIn(wanted));
  }

  /** Scores the rows unless that has been done. All that it gives is of the project as it was when asked. */
  async of(rows: Rows): Promise<Prediction> {
    const [subject, fillIn] = [this.subject(rows), this.fillIn()];
    const scored = await this.scored(rows, subject);
    const finals = new FinalCategories(subject.labels, subject.scoring.categories, scored, fillIn.cutoff);
    return { subject, scored, fillIn, finals };
  }

  private get inUse(): ModelInUse {
    return requireModel(this.session.project);
  }

  /** Labelling a row changes no answer, so the target's cells are not among the inputs. */
  private scored(of: Rows, { scoring, table }: Subject): Promise<Scored> {
    const { project, jobs } = this.session;
    const cells = this.inUse.fit.features.flatMap((name) => [
      project.rules.get(name),
      project.corrections.get(name),
    ]);
    const source = of === 'file' ? scoring : project.sheets;
    return this.answers[of].of([scoring.model, JSON.stringify(scoring.categories), source, ...cells], () =>
      jobs.run('predict', scoring, { title: `Predicting ${plural(table.rowCount, 'row')}` }),
    );
  }
}
