/** One fit from ready features to the optimum, in Pigeonhole and in scikit-learn. */
import { threadedWorkspace } from '@engine/threads/workspace';
import { designMatrix } from '@shared/terms/matrix';
import type { Workspace } from '@shared/kernel/workspace';
import { encodeTraining } from '@shared/model/encoded';
import type { Method } from '@shared/model/model';
import type { Encoded } from '@shared/model/objective';
import { fixedPenalty } from '@shared/model/penalty';
import { withRowSpan } from '@shared/model/row-span';
import { solve } from '@shared/model/solve';
import { reweighted, type Training } from '@shared/model/training';
import { duration, printTable, ratio } from '../frame/report';
import { fastest } from '../frame/timing';
import { type PeerFit, timePeer } from './peer';

export interface Race {
  name: string;
  load: () => Training | Promise<Training>;
  /** The methods to race, each with the ratio that it aims at. */
  targets: Partial<Record<Method, number>>;
  /** Leaves out text's character pieces, which slow scikit-learn far more than Pigeonhole. */
  withoutPieces?: boolean;
  /** In place of the fixed penalty. */
  penalty?: number;
}

export const chosen = <Case extends { name: string }>(cases: Case[], only: string[]): Case[] =>
  cases.filter(({ name }) => only.length === 0 || only.some((word) => name.includes(word)));

export function withoutPieces(encoded: Encoded): Encoded {
  const { workspace, training } = encoded;
  const terms = encoded.design.terms.map((term) => {
    if (term.shape !== 'words') return term;
    const featureCount = term.rarities.length - term.pieces.length;
    const rarities = term.rarities.slice(0, featureCount);
    return { ...term, featureCount, rarities, pieces: [], pieceFeatures: new Int32Array() };
  });
  const design = { ...encoded.design, terms };
  return { ...encoded, design, matrix: designMatrix(workspace, design, training.columns, training.rows) };
}

const setupOf = ({ solver, threads, processes }: PeerFit) =>
  solver + (threads > 1 ? `, ${threads} threads` : '') + (processes > 1 ? `, ${processes} processes` : '');

async function race(workspace: Workspace, entry: Race): Promise<Record<string, string>[]> {
  const training = reweighted(await entry.load(), null);
  const penalty = entry.penalty ?? fixedPenalty(training);
  const withFeatures = <T>(work: (encoded: Encoded) => T) =>
    workspace.scoped(() => {
      const encoded = encodeTraining(workspace, training);
      return work(entry.withoutPieces ? withoutPieces(encoded) : encoded);
    });
  const encoding = await fastest(() => withFeatures(() => null), 3);
  const results = [];
  for (const [method, target] of Object.entries(entry.targets) as [Method, number][]) {
    let seconds = Infinity;
    const { value: model } = await fastest(() =>
      withFeatures((encoded) => {
        const began = performance.now();
        const fitted = solve(withRowSpan(encoded), method, penalty, undefined, {});
        seconds = Math.min(seconds, (performance.now() - began) / 1000);
        return fitted;
      }),
    );
    const peer = withFeatures((encoded) => timePeer(encoded, method, penalty));
    const excess = model.objective / peer.objective - 1;
    // Stopping early is not speed.
    if (!model.converged || excess > 1e-6) process.exitCode = 1;
    results.push({
      Table: entry.name,
      Method: method === 'multinomial' ? method : 'one-vs-rest',
      Encoding: duration(encoding.seconds),
      Fit: duration(seconds),
      'scikit-learn': `${duration(peer.seconds)} (${setupOf(peer)})`,
      'Ratio (target)': ratio(peer.seconds, seconds, target),
      'Objective above its best': model.converged ? excess.toExponential(0) : model.stop,
    });
  }
  return results;
}

export async function runRaces(races: Race[], only: string[]): Promise<void> {
  const workspace = threadedWorkspace();
  const results = [];
  for (const entry of chosen(races, only)) results.push(...(await race(workspace, entry)));
  printTable(results);
}
