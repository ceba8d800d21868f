/** The model in use's answers for the project's rows and for one other file, kept until they would differ. */
import { comparisonOf } from '@shared/compare/result';
import { headlineRows } from '@shared/evaluation/held-out';
import { withFittedFormulas } from '@shared/fits/as-fitted';
import { heldOutOf, type ModelInUse, requireModel } from '@shared/fits/in-use';
import { heldOutNames } from '@shared/fits/recoding';
import { type Conventions, withConventions } from '@shared/matching/conventions';
import { cleanedColumns } from '@shared/matching/cleaned-columns';
import { type Counts, countsOf, planCounts } from '@shared/prediction/counts/counts';
import { type GivenNames, matchColumns } from '@shared/matching/columns';
import { FillInCurve } from '@shared/prediction/fill-in';
import { FinalCategories } from '@shared/prediction/final-categories';
import { type Filling, fillingOf, likeOpenRows } from '@shared/prediction/promise/filling';
import { type RetestedKinds, retestKindsRequest } from '@shared/prediction/promise/retested-kinds';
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
import type { Estimates } from '@shared/prediction/totals/estimate';
import { countingOf, estimatesOf } from '@shared/prediction/totals/evidence';
import { type Prediction, type Summary, summaryOf } from '@shared/prediction/views/summary';
import { Problem } from '@shared/problem';
import type { HeldOut } from '@shared/project/schemas/held-out';
import { withRules } from '@shared/rules/held-out';
import type { CountsChoice } from '@shared/project/schemas/predicting';
import type { Column } from '@shared/table/column';
import type { ReadOptions } from '@shared/table/read-options';
import { listed, plural, quoted } from '@shared/words/format';
import type { Source } from '../files/source';
import { Latest } from '../latest';
import { type OtherFile, readOtherFile } from '../other-file';
import type { Session } from '../session';

const forEach = <T>() => ({ sheet: new Latest<T>(), file: new Latest<T>() });

export class Predictions {
  private other: OtherFile | null = null;
  private readonly subjects = forEach<Subject>();
  private readonly retestedKinds = forEach<Promise<RetestedKinds>>();
  private readonly fillings = forEach<Filling>();
  private readonly answers = forEach<Promise<Scored>>();
  private readonly totals = forEach<Promise<Estimates>>();
  private readonly breakdowns = forEach<Promise<Counts>>();
  private readonly curve = new Latest<FillInCurve | null>();

  constructor(private readonly session: Session) {}

  get hasFile(): boolean {
    return this.other !== null;
  }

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
      project.columnRules,
      project.corrections,
      project.categoryRules,
      project.leftOut,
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
    const make = () => fileSubject(table, inUse, sheet, matching, this.file.given);
    return this.subjects.file.of([...inputs, sheet, JSON.stringify(matching)], make);
  }

  /** By the fit's own test. */
  private usualCurve({ scoring: { categories }, ruling, exhausted }: Subject): FillInCurve | null {
    const { project } = this.session;
    const { inUse } = this;
    const inputs = [inUse.model, JSON.stringify([inUse.rule, categories.ofClass]), ruling.tested, exhausted];
    return this.curve.of(inputs, () => {
      const [tested, comparison] = [this.testedRows(exhausted), comparisonOf(project, inUse.fit)];
      if (!tested || !comparison) return null;
      const names = heldOutNames(tested, categories);
      const heldOut = withRules(tested, ruling.tested, names);
      return new FillInCurve(
        heldOut,
        names,
        (ruling.tested ?? exhausted) ? { folds: comparison.folds } : comparison,
      );
    });
  }

  private testedRows(exhausted: Subject['exhausted']): HeldOut | null {
    const heldOut = heldOutOf(this.inUse);
    return heldOut && likeOpenRows(headlineRows(heldOut), exhausted);
  }

  /** How sure an answer must be to be filled in. Rows unlike the tested ones may call for a test of their own. */
  async promise(of: Rows): Promise<Pick<Prediction, 'subject' | 'retested' | 'filling'>> {
    const { table, jobs, meanings } = this.session;
    const [inUse, subject] = [this.inUse, this.subject(of)];
    const wanted = table.project.wantedAccuracy;
    const [curve, tested] = [
      this.usualCurve(subject),
      subject.ruling.tested && this.testedRows(subject.exhausted),
    ];
    const retested = await this.retestedKinds[of].of(this.inputsOf(of, subject), async () => {
      await meanings.readFor(subject.scoring.model.design, subject.scoring.columns);
      return jobs.run('retest', retestKindsRequest(table, inUse, subject), {
        lane: 'predict',
        title: 'Looking the rows over',
      });
    });
    const filling = this.fillings[of].of([retested, curve, wanted], () =>
      fillingOf(curve, wanted, retested, subject, tested),
    );
    return { subject, retested, filling };
  }

  /** Scores the rows unless that has been done. All that it gives is of the project as it was when asked. */
  async of(rows: Rows): Promise<Prediction> {
    const inputs = this.inputsOf(rows, this.subject(rows));
    const { subject, retested, filling } = await this.promise(rows);
    const { scoring, labels } = subject;
    const title = `Predicting ${plural(scoring.rowCount, 'row')}`;
    const scored = await this.answers[rows].of(inputs, () =>
      this.session.jobs.run('predict', { scoring, untested: retested.untested }, { title }),
    );
    const finals = new FinalCategories(
      labels,
      scoring.categories,
      scored,
      filling.cutoffs,
      subject.ruling.rows,
    );
    return { subject, retested, filling, scored, finals };
  }

  async summary(rows: Rows): Promise<Prediction & { summary: Summary }> {
    const { inUse } = this;
    const prediction = await this.of(rows);
    const { subject, retested } = prediction;
    const estimates = await this.totals[rows].of([subject, retested], async () => {
      const order = { scoring: subject.scoring, counting: countingOf(subject, retested) };
      const summed = await this.session.jobs.run('addUp', order, { title: 'Adding up the totals' });
      return estimatesOf(inUse, prediction, summed);
    });
    return { ...prediction, summary: summaryOf(prediction, estimates) };
  }

  async counts(rows: Rows, choice: CountsChoice): Promise<Counts> {
    const { inUse } = this;
    const { table, jobs } = this.session;
    const promise = await this.promise(rows);
    const { subject, retested } = promise;
    const inputs = [subject, retested, table.project.colours, JSON.stringify(choice)];
    return this.breakdowns[rows].of(inputs, async () => {
      const plan = planCounts(table, subject, choice);
      const order = {
        scoring: subject.scoring,
        counting: countingOf(subject, retested, plan.slices, plan.groupCount),
      };
      const summed = await jobs.run('addUp', order, {
        lane: 'counts',
        title: `Counting by ${quoted(choice.by)}`,
      });
      return countsOf(
        table,
        inUse.fit.target,
        subject,
        plan,
        estimatesOf(inUse, promise, summed, plan.projectSlices, choice.by),
      );
    });
  }

  private get inUse(): ModelInUse {
    return requireModel(this.session.project);
  }

  /** Labelling a row changes no answer, so the target's cells are not among the inputs. */
  private inputsOf(of: Rows, { scoring }: Subject): unknown[] {
    const { project, table } = this.session;
    const { fit } = this.inUse;
    const read = [...fit.features, fit.comparison?.newest?.column ?? ''];
    const cells = withFittedFormulas(table, fit)
      .withInputs(read)
      .flatMap((name) => [project.columnRules.get(name), project.corrections.get(name)]);
    const source = of === 'file' ? scoring : project.sheets;
    return [scoring.model, JSON.stringify(scoring.categories), source, ...cells];
  }
}
