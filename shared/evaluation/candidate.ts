/** A candidate is a way to fit: a family of models, its terms and its penalty. Any can be tested on any splits. */
import type { Workspace } from '../kernel/workspace';
import { type FitOptions, fitModels } from '../model/fit';
import type { Method, Model } from '../model/model';
import type { Training } from '../model/training';

export interface Candidate {
  /** The family. */
  method: Method;
  /** Which of the training columns it makes terms of, and whether it chooses those terms itself. */
  terms: { columns: readonly string[]; automatic: boolean; wordsAlone?: boolean };
  penalty: number | 'auto';
}

/** One that is only tested, to show what the others gain over it. Its name stands inside a sentence. */
export interface Baseline extends Candidate {
  name: string;
}

/** Candidates that differ in method alone, and so share their features and their penalty search. */
interface Batch {
  training: Training;
  options: Pick<FitOptions, 'penalty' | 'automatic'> & { methods: Method[] };
}

/** Only neighbours share a batch, so that answers come in the candidates' order. */
export function batchesOf(training: Training, candidates: readonly Candidate[]): Batch[] {
  const allButMethod = ({ terms, penalty }: Candidate) => JSON.stringify([terms, penalty]);
  const batches: Batch[] = [];
  for (const [place, candidate] of candidates.entries()) {
    const { method, terms, penalty } = candidate;
    if (place === 0 || allButMethod(candidate) !== allButMethod(candidates[place - 1])) {
      const wanted = new Set(terms.columns);
      const columns = training.columns.filter(({ name }) => wanted.has(name));
      batches.push({
        training: { ...training, columns, texts: terms.wordsAlone ? undefined : training.texts },
        options: { methods: [], penalty, automatic: terms.automatic },
      });
    }
    batches[batches.length - 1].options.methods.push(method);
  }
  return batches;
}

/** What all candidates are fitted under. */
export type CommonOptions = Omit<FitOptions, 'methods' | 'penalty' | 'automatic'>;

/** The options for one batch, whose progress counts as its share of all. */
export function optionsFor(batches: Batch[], at: number, common: CommonOptions): FitOptions {
  const onProgress = (share: number) => common.onProgress?.((at + share) / batches.length);
  return { ...common, ...batches[at].options, onProgress };
}

/** One model for each candidate, from all the training rows. */
export function fitCandidates(
  workspace: Workspace,
  training: Training,
  candidates: readonly Candidate[],
  common: CommonOptions,
): Model[] {
  const batches = batchesOf(training, candidates);
  return batches.flatMap((batch, at) =>
    fitModels(workspace, batch.training, optionsFor(batches, at, common)),
  );
}
