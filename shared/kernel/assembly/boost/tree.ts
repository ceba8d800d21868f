/** Grows a tree on at most three axes, always splitting the leaf that gains most. */
import { Cut, cutMiddle, cutOrdered, cutUnordered, maskOrdered, maskUnordered } from './cut';
import { addFourAt, Booster, MOST_BINS, MOST_LEAVES, Round, SPLIT_BYTES, wordAt } from './layout';
import { roll, sampleRows, writeSketches } from './sketch';

const MOST_AXES: usize = 3;
/** What a value of an unordered axis gains by chance. */
const LUCK_A_VALUE: f32 = 0.5;

/** An axis that the tree may still use. */
@unmanaged
class Candidate {
  axis: usize;
  /** Of its histogram within a leaf's. */
  offset: usize;
  /** Its place in the round's list. */
  place: usize;
  /** Among the tree's axes, counting from 1. 0 until it is used. */
  used: usize;
}

/** A tree in the making. After it come its candidates, and then for each leaf its rows' range and its best cuts. */
@unmanaged
class Growth {
  booster: Booster;
  round: Round;
  candidateCount: usize;
  /** Of one leaf. */
  histogramBytes: usize;
  dispersion: f32;
}

/** Room for sorting an axis's bins, at the start of the histograms. */
const SORTING_BYTES: usize = MOST_BINS * 24;

function candidateAt(growth: Growth, index: usize): Candidate {
  return changetype<Candidate>(changetype<usize>(growth) + 32 + (index << 4));
}

/** The first and the end of the leaf's rows among the sampled ones. */
function rangeOf(growth: Growth, leaf: usize): usize {
  const axes = growth.round.axisCount;
  return changetype<usize>(candidateAt(growth, axes + leaf * (axes + 1)));
}

function cutOf(growth: Growth, leaf: usize, candidate: Candidate): Cut {
  return changetype<Cut>(rangeOf(growth, leaf) + ((1 + candidate.place) << 4));
}

function histogramsOf(growth: Growth, leaf: usize): usize {
  return growth.booster.histograms + SORTING_BYTES + leaf * growth.histogramBytes;
}

function binCountOf(growth: Growth, candidate: Candidate): usize {
  return wordAt(growth.booster.binCounts, candidate.axis);
}

function fillHistograms(growth: Growth, leaf: usize): void {
  const booster = growth.booster;
  const histograms = histogramsOf(growth, leaf);
  const first = changetype<usize>(candidateAt(growth, 0));
  const end = first + (growth.candidateCount << 4);
  for (let at = first; at < end; at += 16) {
    const candidate = changetype<Candidate>(at);
    memory.fill(histograms + candidate.offset, 0, binCountOf(growth, candidate) << 4);
  }
  const range = rangeOf(growth, leaf);
  const sampled = booster.sampled, sketches = booster.sketches; // prettier-ignore
  const binsByRow = booster.binsByRow, axisCount = booster.axisCount; // prettier-ignore
  const start = wordAt(range, 0), last = wordAt(range, 1); // prettier-ignore
  let at = first;
  // Three axes at a time keep their addresses in registers, and their additions do not wait for each other.
  for (; at + 48 <= end; at += 48) {
    const a = changetype<Candidate>(at), b = changetype<Candidate>(at + 16), c = changetype<Candidate>(at + 32); // prettier-ignore
    const binsA = binsByRow + a.axis, binsB = binsByRow + b.axis, binsC = binsByRow + c.axis; // prettier-ignore
    const toA = histograms + a.offset, toB = histograms + b.offset, toC = histograms + c.offset; // prettier-ignore
    for (let index = start; index < last; index++) {
      const row = wordAt(sampled, index);
      const sketch = v128.load(sketches + (row << 4));
      const line = row * axisCount;
      addFourAt(toA + ((<usize>load<u8>(binsA + line)) << 4), sketch);
      addFourAt(toB + ((<usize>load<u8>(binsB + line)) << 4), sketch);
      addFourAt(toC + ((<usize>load<u8>(binsC + line)) << 4), sketch);
    }
  }
  for (; at < end; at += 16) {
    const bins = binsByRow + changetype<Candidate>(at).axis, to = histograms + changetype<Candidate>(at).offset; // prettier-ignore
    for (let index = start; index < last; index++) {
      const row = wordAt(sampled, index);
      addFourAt(to + ((<usize>load<u8>(bins + row * axisCount)) << 4), v128.load(sketches + (row << 4)));
    }
  }
}

function subtractHistograms(growth: Growth, from: usize, leaf: usize): void {
  for (let index: usize = 0; index < growth.candidateCount; index++) {
    const candidate = candidateAt(growth, index);
    const to = histogramsOf(growth, from) + candidate.offset, other = histogramsOf(growth, leaf) + candidate.offset; // prettier-ignore
    for (let at: usize = 0, end = binCountOf(growth, candidate) << 4; at < end; at += 16)
      v128.store(to + at, f32x4.sub(v128.load(to + at), v128.load(other + at)));
  }
}

function totalOf(growth: Growth, leaf: usize): v128 {
  const candidate = candidateAt(growth, 0);
  const histogram = histogramsOf(growth, leaf) + candidate.offset;
  let total = f32x4.splat(0);
  for (let at: usize = 0, end = binCountOf(growth, candidate) << 4; at < end; at += 16)
    total = f32x4.add(total, v128.load(histogram + at));
  return total;
}

function findCuts(growth: Growth, leaf: usize): void {
  const booster = growth.booster, round = growth.round; // prettier-ignore
  const total = totalOf(growth, leaf);
  for (let index: usize = 0; index < growth.candidateCount; index++) {
    const candidate = candidateAt(growth, index);
    const cut = cutOf(growth, leaf, candidate);
    const histogram = histogramsOf(growth, leaf) + candidate.offset;
    const bins = binCountOf(growth, candidate);
    if (wordAt(booster.unordered, candidate.axis))
      cutUnordered(
        cut,
        booster.histograms,
        histogram,
        bins,
        total,
        round.ridge,
        LUCK_A_VALUE * growth.dispersion,
      );
    else cutOrdered(cut, histogram, bins, total, round.ridge, round.stride, roll(round), growth.dispersion);
  }
}

/** Once a tree has its three axes, the other candidates go. */
function use(growth: Growth, candidate: Candidate): usize {
  const round = growth.round;
  if (candidate.used) return candidate.used - 1;
  const place = round.usedCount++;
  candidate.used = place + 1;
  store<usize>(changetype<usize>(round) + offsetof<Round>('used0') + (place << 2), candidate.axis);
  if (round.usedCount < MOST_AXES) return place;
  let kept: usize = 0;
  for (let index: usize = 0; index < growth.candidateCount; index++) {
    const own = candidateAt(growth, index);
    if (own.used)
      v128.store(changetype<usize>(candidateAt(growth, kept++)), v128.load(changetype<usize>(own)));
  }
  growth.candidateCount = kept;
  return place;
}

/** Moves the rows whose bins the mask has to the end of the leaf's range, and gives them to the new leaf. */
function partition(growth: Growth, leaf: usize, fresh: usize, axis: usize, mask: usize): void {
  const booster = growth.booster, sampled = booster.sampled; // prettier-ignore
  const bins = booster.binsByAxis + axis * booster.rows;
  const range = rangeOf(growth, leaf);
  const end = wordAt(range, 1);
  const spare = sampled + (booster.rows << 2) + 4;
  let stay = wordAt(range, 0);
  let moved: usize = 0;
  for (let index = stay; index < end; index++) {
    const row = wordAt(sampled, index);
    const bin = <usize>load<u8>(bins + row);
    const moves = ((<usize>load<u8>(mask + (bin >> 3))) >> (bin & 7)) & 1;
    store<usize>(sampled + (stay << 2), row);
    store<usize>(spare + (moved << 2), row);
    moved += moves;
    stay += 1 - moves;
  }
  memory.copy(sampled + (stay << 2), spare, moved << 2);
  store<usize>(range, stay, 4);
  store<usize>(rangeOf(growth, fresh), stay);
  store<usize>(rangeOf(growth, fresh), end, 4);
}

function split(growth: Growth, leaf: usize, candidate: Candidate): void {
  const booster = growth.booster, round = growth.round; // prettier-ignore
  const fresh = round.leafCount++;
  const record = round.splits + (fresh - 1) * SPLIT_BYTES;
  const axis = candidate.axis, bins = binCountOf(growth, candidate); // prettier-ignore
  const cut = cutOf(growth, leaf, candidate);
  const histogram = histogramsOf(growth, leaf) + candidate.offset;
  const total = totalOf(growth, leaf);
  if (wordAt(booster.unordered, axis))
    maskUnordered(record + 2, cut, booster.histograms, histogram, bins, total, round.ridge);
  else maskOrdered(record + 2, cut, histogram, bins, total);
  store<u8>(record, <u8>leaf);
  store<u8>(record, <u8>use(growth, candidate), 1);
  if (round.leafCount === round.mostLeaves) return;
  partition(growth, leaf, fresh, axis, record + 2);
  fillHistograms(growth, fresh);
  subtractHistograms(growth, leaf, fresh);
  findCuts(growth, leaf);
  findCuts(growth, fresh);
}

function plant(booster: Booster, round: Round): Growth {
  const growth = changetype<Growth>(booster.nodes);
  growth.booster = booster;
  growth.round = round;
  growth.candidateCount = round.axisCount;
  growth.histogramBytes = 0;
  for (let place: usize = 0; place < round.axisCount; place++) {
    const candidate = candidateAt(growth, place);
    candidate.axis = wordAt(round.axes, place);
    candidate.offset = growth.histogramBytes;
    candidate.place = place;
    candidate.used = 0;
    growth.histogramBytes += binCountOf(growth, candidate) << 4;
  }
  const count = sampleRows(booster, round);
  growth.dispersion = writeSketches(booster, round, count);
  store<usize>(rangeOf(growth, 0), 0);
  store<usize>(rangeOf(growth, 0), count, 4);
  round.leafCount = 1;
  round.usedCount = 0;
  round.gain = 0;
  fillHistograms(growth, 0);
  findCuts(growth, 0);
  return growth;
}

/** Writes the round's splits, its axes and its gain, which is in units of the dispersion and leaves out a forced cut's. */
export function growTree(booster: Booster, round: Round): void {
  const growth = plant(booster, round);
  if (round.forced) {
    const root = candidateAt(growth, 0);
    const share = <f32>0.35 + <f32>0.3 * (<f32>(roll(round) >> 8) / 16777216);
    if (!wordAt(booster.unordered, root.axis))
      cutMiddle(
        cutOf(growth, 0, root),
        histogramsOf(growth, 0),
        binCountOf(growth, root),
        totalOf(growth, 0),
        share,
      );
    split(growth, 0, root);
  }
  while (round.leafCount < min(round.mostLeaves, MOST_LEAVES)) {
    const least = round.leafCount > 1 ? round.leastGain * growth.dispersion : <f32>0;
    // The first cut may gain little, since the lines and curves have taken what one axis can tell.
    const further = round.usedCount > 0 ? round.axisFee * growth.dispersion : <f32>0;
    let best = least;
    let bestLeaf: usize = 0, bestIndex: usize = 0; // prettier-ignore
    for (let index: usize = 0; index < growth.candidateCount; index++) {
      const candidate = candidateAt(growth, index);
      const fee = candidate.used
        ? <f32>0
        : load<f32>(booster.fees + (candidate.axis << 2)) * growth.dispersion + further;
      for (let leaf: usize = 0; leaf < round.leafCount; leaf++) {
        const gain = cutOf(growth, leaf, candidate).gain - fee;
        if (gain <= best) continue;
        best = gain;
        bestLeaf = leaf;
        bestIndex = index;
      }
    }
    if (!(best > least)) return;
    round.gain += best / growth.dispersion;
    split(growth, bestLeaf, candidateAt(growth, bestIndex));
  }
}
