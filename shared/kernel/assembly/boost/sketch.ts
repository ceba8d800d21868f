/** A sample of the rows, each summed up in one vector, so that a histogram costs the same for any number of scores. */
import { Booster, laneTotal, Round, targetsOf, wordAt } from './layout';

/** Marsaglia's xorshift. The state is the round's seed. */
export function roll(round: Round): u32 {
  let bits = round.seed;
  bits ^= bits << 13;
  bits ^= bits >>> 17;
  return (round.seed = bits ^ (bits << 5));
}

/** Writes the sampled rows' numbers, and returns how many there are. */
export function sampleRows(booster: Booster, round: Round): usize {
  const limit = <u32>(<f64>round.share * 4294967295.0);
  const focus = booster.focus, sampled = booster.sampled; // prettier-ignore
  let state = roll(round);
  let count: usize = 0;
  for (let index: usize = 0, end = booster.focusCount; index < end; index++) {
    state = state * 1664525 + 1013904223;
    store<usize>(sampled + (count << 2), wordAt(focus, index));
    count += <usize>(state <= limit);
  }
  return count;
}

/** Returns the dispersion: squared residuals over curvature, which is 1 while the model's probabilities are true. */
export function writeSketches(booster: Booster, round: Round, count: usize): f32 {
  const step = booster.width << 2, projection = round.projection; // prettier-ignore
  const lone = booster.scoreCount === 1;
  let squares = f32x4.splat(0), total = squares; // prettier-ignore
  for (let index: usize = 0; index < count; index++) {
    const row = wordAt(booster.sampled, index);
    const targets = inline.always(targetsOf(booster, row));
    let sketch = f32x4.splat(0);
    if (lone) {
      const p = load<f32>(booster.probabilities + (row << 2));
      sketch = f32x4.replace_lane(f32x4.replace_lane(sketch, 0, load<f32>(targets) - p), 3, p * (1 - p));
    } else {
      let a = sketch, b = sketch, c = sketch, d = sketch; // prettier-ignore
      for (let at: usize = 0, from = booster.probabilities + row * step; at < step; at += 16) {
        const p = v128.load(from + at);
        const residual = f32x4.sub(v128.load(targets + at), p);
        a = f32x4.add(a, f32x4.mul(residual, v128.load(projection + at)));
        b = f32x4.add(b, f32x4.mul(residual, v128.load(projection + step + at)));
        c = f32x4.add(c, f32x4.mul(residual, v128.load(projection + 2 * step + at)));
        d = f32x4.add(d, f32x4.mul(f32x4.sub(p, f32x4.mul(p, p)), v128.load(projection + 3 * step + at)));
      }
      const ab = f32x4.add(v128.shuffle<f32>(a, b, 0, 4, 1, 5), v128.shuffle<f32>(a, b, 2, 6, 3, 7));
      const cd = f32x4.add(v128.shuffle<f32>(c, d, 0, 4, 1, 5), v128.shuffle<f32>(c, d, 2, 6, 3, 7));
      sketch = f32x4.add(v128.shuffle<f32>(ab, cd, 0, 1, 4, 5), v128.shuffle<f32>(ab, cd, 2, 3, 6, 7));
    }
    const weighted = f32x4.mul(sketch, v128.load32_splat(booster.focusWeights + (row << 2)));
    v128.store(booster.sketches + (row << 4), weighted);
    squares = f32x4.add(squares, f32x4.mul(sketch, weighted));
    total = f32x4.add(total, weighted);
  }
  const directions: f32 = lone ? 1 : 3;
  return (
    laneTotal(f32x4.replace_lane(squares, 3, 0)) / (directions * f32x4.extract_lane(total, 3) + <f32>1e-20)
  );
}
