/** The pass over rows in the plainest way, on rows written out in full. */

interface NaiveProblem {
  rows: Map<number, number>[];
  /** A lone score has 0 for yes and -1 for no. */
  labels: number[];
  rowWeights: number[];
  /** Features × scores. */
  weights: number[][];
  softmax: boolean;
}

const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
const softplus = (score: number) => Math.max(score, 0) + Math.log1p(Math.exp(-Math.abs(score)));

function logShares(logs: number[]): number[] {
  const highest = Math.max(...logs);
  const total = sum(logs.map((log) => Math.exp(log - highest)));
  return logs.map((log) => log - highest - Math.log(total));
}

export function naivePass({ rows, labels, rowWeights, weights, softmax }: NaiveProblem) {
  const gradient = weights.map((line) => line.map(() => 0));
  const curvatures = weights.map((line) => line.map(() => 0));
  const scores = rows.map((row) =>
    weights[0].map((_, k) => sum([...row].map(([feature, x]) => x * weights[feature][k]))),
  );
  const logs = scores.map((line) => (softmax ? logShares(line) : line.map((score) => -softplus(-score))));
  let loss = 0;
  rows.forEach((row, at) => {
    const terms = softmax
      ? [-logs[at][labels[at]]]
      : scores[at].map((score, k) => softplus(k === labels[at] ? -score : score));
    loss += rowWeights[at] * sum(terms);
    logs[at].map(Math.exp).forEach((p, k) => {
      for (const [feature, x] of row) {
        gradient[feature][k] += rowWeights[at] * (p - Number(k === labels[at])) * x;
        curvatures[feature][k] += rowWeights[at] * p * (1 - p) * x;
      }
    });
  });
  return {
    loss,
    gradient,
    curvatures,
    scores,
    probabilities: logs.map((line) => logShares(line).map(Math.exp)),
  };
}
