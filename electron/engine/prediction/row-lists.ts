/** Predict's list of rows: filtered, put in order, and explained. */
import { thresholdFor } from '@shared/compare/result';
import { requireModel, heldOutOf } from '@shared/fits/in-use';
import { headlineRows } from '@shared/evaluation/held-out';
import { createWorkspace, type Workspace } from '@shared/kernel/workspace';
import type { RowReasons } from '@shared/messages/predict';
import { Reasons, type ReasonSource } from '@shared/prediction/reasons';
import type { Rows } from '@shared/prediction/rows';
import type { Scored } from '@shared/prediction/scoring/scorer';
import type { Subject } from '@shared/prediction/subject';
import { testedChances } from '@shared/prediction/views/expected-count';
import {
  listedRows,
  pageOf,
  type PredictedRows,
  type RowChoice,
} from '@shared/prediction/views/predicted-rows';
import { quoted } from '@shared/words/format';
import { Overviews } from '../explain/overviews';
import { Latest } from '../latest';
import type { Session } from '../session';
import { Predictions } from './predictions';

export class RowLists {
  private readonly chances = new Latest<Promise<Float64Array>>();
  private readonly lists = new Latest<Int32Array>();
  private readonly writers = new Latest<Reasons>();
  private workspace: Workspace | undefined;

  constructor(private readonly session: Session) {}

  /** The chosen rows in their order, and what they are ranked by. */
  async list(of: Rows, choice: RowChoice) {
    const prediction = await this.session.state(Predictions).of(of);
    const { subject, scored, finals, filling } = prediction;
    const { names } = subject.scoring.categories;
    const category = choice.order.by === 'probability' ? names.indexOf(choice.order.name) : -1;
    const chances = category < 0 ? null : await this.chancesOf(subject, scored, category);
    const rows = this.lists.of([subject, scored, filling, JSON.stringify(choice)], () =>
      listedRows(subject, finals, choice, chances),
    );
    return { ...prediction, rows, category, chances };
  }

  async page(of: Rows, choice: RowChoice, start: number, first: number): Promise<PredictedRows> {
    const { project } = this.session;
    const { subject, scored, finals, retested, rows, category, chances } = await this.list(of, choice);
    const { categories } = subject.scoring;
    const inUse = requireModel(project);
    const heldOut = chances && heldOutOf(inUse);
    const ranked = chances && {
      category: categories.names[category],
      chances,
      first,
      kinds: retested.kinds,
      seen: scored.seen,
      tested: testedChances(heldOut && headlineRows(heldOut), categories, category),
    };
    const threshold = thresholdFor(inUse.fit, inUse.rule);
    const sought = threshold && categories.names[categories.ofClass[threshold.category]];
    return pageOf(subject, finals, rows, start, ranked, choice.order, sought);
  }

  /** All that writing reasons needs besides the rows. */
  async reasonSource({ shownColumns }: Subject): Promise<ReasonSource> {
    return { shownColumns, effects: (await this.session.state(Overviews).of()).effects };
  }

  /** For each row's own answer, or all for one `category`. A page of rows is quicker done here than sent to a job. */
  async reasons(of: Rows, rows: number[], category: string | null): Promise<[number, RowReasons][]> {
    const predictions = this.session.state(Predictions);
    const [{ subject, scored }, source] = await Promise.all([
      predictions.of(of),
      this.reasonSource(predictions.subject(of)),
    ]);
    const { table, scoring } = subject;
    const workspace = (this.workspace ??= createWorkspace());
    workspace.meanings = this.session.meanings.all;
    const writer = this.writers.of(
      [subject, source.effects],
      () => new Reasons(workspace, table, scoring, source),
    );
    const towards = category === null ? -1 : scoring.categories.names.indexOf(category);
    const held = Int32Array.from(rows.filter((row) => row < table.rowCount));
    const categoryOf = (row: number) => (towards < 0 ? scored.predicted[row] : towards);
    return writer
      .of(held, categoryOf)
      .map((reasons, at) => [
        held[at],
        { category: scoring.categories.names[categoryOf(held[at])], reasons },
      ]);
  }

  /** Every row's probability of one category. Of two categories, it follows from the answers. */
  private chancesOf({ scoring }: Subject, scored: Scored, category: number): Promise<Float64Array> {
    const { names } = scoring.categories;
    return this.chances.of([scored, category], async () => {
      if (names.length === 2)
        return scored.confidence.map((own, row) => (scored.predicted[row] === category ? own : 1 - own));
      const title = `Ranking the rows by ${quoted(names[category])}`;
      return this.session.jobs.run('categoryProbabilities', { scoring, category }, { title });
    });
  }
}
