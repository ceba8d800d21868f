/** Which leaf of a tree each row is in, sixteen rows at a time. Split n moves some rows of a leaf to leaf n + 1. */
import { shareStart } from '../layout';
import { SPLIT_BYTES, wordAt } from './layout';

const BITS = memory.data<u8>([1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128], 16);

/** For each bin, its bit within its byte of a split. */
function bitsOf(bins: v128): v128 {
  return i8x16.swizzle(v128.load(BITS), v128.and(bins, i8x16.splat(7)));
}

/** `first` to `third` are the rows' bins on the tree's axes. */
export function leavesOf(splits: usize, count: usize, first: v128, second: v128, third: v128): v128 {
  const byte0 = i8x16.shr_u(first, 3), byte1 = i8x16.shr_u(second, 3), byte2 = i8x16.shr_u(third, 3); // prettier-ignore
  const bit0 = bitsOf(first), bit1 = bitsOf(second), bit2 = bitsOf(third); // prettier-ignore
  const sixteen = v128.load8_splat(BITS + 4);
  const one = v128.load8_splat(BITS);
  let leaves = i8x16.splat(0);
  let fresh = leaves;
  for (const end = splits + count * SPLIT_BYTES; splits < end; splits += SPLIT_BYTES) {
    const axis = load<u8>(splits, 1);
    let byte = byte0, bit = bit0; // prettier-ignore
    if (axis === 1) {
      byte = byte1;
      bit = bit1;
    } else if (axis === 2) {
      byte = byte2;
      bit = bit2;
    }
    // A swizzle gives 0 for an index outside its sixteen bytes, so each row reads one half or the other.
    const low = i8x16.swizzle(v128.load(splits, 2), byte);
    const high = i8x16.swizzle(v128.load(splits, 18), i8x16.sub(byte, sixteen));
    const isSet = i8x16.eq(v128.and(v128.or(low, high), bit), bit);
    const moves = v128.and(isSet, i8x16.eq(leaves, v128.load8_splat(splits)));
    fresh = i8x16.add(fresh, one);
    leaves = i8x16.max_u(leaves, v128.and(fresh, moves));
  }
  return leaves;
}

/** For each row, one code a tree: `feature` plus its leaf, counting on through the trees. `rows` is a multiple of 16. */
export function writeLeafCodes(
  task: usize,
  tasks: usize,
  codes: usize,
  codeCount: usize,
  rows: usize,
  first: usize,
  second: usize,
  third: usize,
  splits: usize,
  leafCounts: usize,
  trees: usize,
  feature: usize,
): void {
  const step = codeCount << 2;
  const end = shareStart(rows >> 4, task + 1, tasks) << 4;
  for (let row = shareStart(rows >> 4, task, tasks) << 4; row < end; row += 16) {
    const a = v128.load(first + row), b = v128.load(second + row), c = v128.load(third + row); // prettier-ignore
    let own = splits;
    let firstLeaf = feature;
    for (let tree: usize = 0; tree < trees; tree++) {
      const leafCount = wordAt(leafCounts, tree);
      const leaves = inline.always(leavesOf(own, leafCount - 1, a, b, c));
      let to = codes + row * step + (tree << 2);
      let low = i64x2.extract_lane(leaves, 0), high = i64x2.extract_lane(leaves, 1); // prettier-ignore
      for (let at = 0; at < 8; at++, to += step, low >>>= 8, high >>>= 8) {
        store<usize>(to, firstLeaf + <usize>(low & 255));
        store<usize>(to + (step << 3), firstLeaf + <usize>(high & 255));
      }
      own += (leafCount - 1) * SPLIT_BYTES;
      firstLeaf += leafCount;
    }
  }
}
