/** Runs the rounds that each booster has been given. A booster is one task, so no result depends on the threads. */
import { fitCurve } from './curve';
import { focusOnAll, focusOnResiduals } from './focus';
import { Booster, Round, wordAt } from './layout';
import { leavesOf } from './leaves';
import { addValues, renewProbabilities, sumByLeaf, sumsStep } from './scores';
import { growTree } from './tree';

/** Far from the optimum a Newton step can be wild. */
const LONGEST_STEP: f32 = 4;

function writeLeaves(booster: Booster, round: Round): void {
  const rows = booster.rows, bins = booster.binsByAxis; // prettier-ignore
  const first = bins + round.used0 * rows;
  const second = round.usedCount > 1 ? bins + round.used1 * rows : first;
  const third = round.usedCount > 2 ? bins + round.used2 * rows : first;
  const splits = round.splits, splitCount = round.leafCount - 1; // prettier-ignore
  for (let row: usize = 0; row < rows; row += 16) {
    const a = v128.load(first + row), b = v128.load(second + row), c = v128.load(third + row); // prettier-ignore
    v128.store(booster.leaves + row, inline.always(leavesOf(splits, splitCount, a, b, c)));
  }
}

function writeNewtonSteps(booster: Booster, round: Round): void {
  const step = booster.width << 2;
  for (let leaf: usize = 0; leaf < round.leafCount; leaf++)
    for (let at: usize = 0, sums = booster.sums + leaf * sumsStep(booster); at < step; at += 16) {
      const curvature = f32x4.add(v128.load(sums + step + at), f32x4.splat(round.ridge));
      v128.store(round.values + leaf * step + at, f32x4.div(v128.load(sums + at), curvature));
    }
}

function takeStep(booster: Booster, round: Round, leaves: usize): void {
  const longest = f32x4.splat(LONGEST_STEP);
  for (let at = round.values, end = at + ((round.leafCount * booster.width) << 2); at < end; at += 16) {
    const bounded = f32x4.pmin(f32x4.pmax(v128.load(at), f32x4.neg(longest)), longest);
    v128.store(at, f32x4.mul(bounded, f32x4.splat(round.rate)));
  }
  addValues(booster, leaves, round.values);
}

function curveRound(booster: Booster, round: Round): void {
  const axis = wordAt(round.axes, 0);
  const bins = booster.binsByAxis + axis * booster.rows;
  round.usedCount = 1;
  round.used0 = axis;
  round.leafCount = wordAt(booster.binCounts, axis);
  sumByLeaf(booster, bins, round.leafCount, round.leafWeights);
  fitCurve(booster, round, round.leafCount);
  if (round.rate > 0) takeStep(booster, round, bins);
}

function treeRound(booster: Booster, round: Round): void {
  growTree(booster, round);
  // What one column of categories does alone is a term of its own already.
  if (round.usedCount === 1 && wordAt(booster.unordered, round.used0)) round.usedCount = 0;
  if (round.rate === 0 || round.usedCount === 0) return;
  writeLeaves(booster, round);
  sumByLeaf(booster, booster.leaves, round.leafCount, round.leafWeights);
  writeNewtonSteps(booster, round);
  takeStep(booster, round, booster.leaves);
}

/** It ends by renewing every row's probabilities, also with no rounds. */
export function boost(task: usize, _tasks: usize, boosters: usize): void {
  const booster = changetype<Booster>(wordAt(boosters, task));
  let moved = false;
  for (let index: usize = 0; index < booster.roundCount; index++) {
    const round = changetype<Round>(booster.rounds + index * booster.roundBytes);
    const isCurve = round.mostLeaves === 0;
    if (index === 0 && (isCurve || round.rate === 0)) focusOnAll(booster);
    else if (index === 0) focusOnResiduals(booster, round);
    if (moved) renewProbabilities(booster, false);
    if (isCurve) curveRound(booster, round);
    else treeRound(booster, round);
    moved = round.rate > 0 && round.usedCount > 0;
  }
  renewProbabilities(booster, true);
}
