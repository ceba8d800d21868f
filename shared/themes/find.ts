/** What a column's texts are about. Themes are found in a sample, and every other text joins the nearest. */
import type { Workspace } from '../kernel/workspace';
import type { DistinctTexts } from '../likeness/distinct-texts';
import { dotProduct, nearestOf, normalise, pointAt, sumsOf } from '../likeness/points';
import { TextSpace } from '../likeness/text-space';
import { type Clusters, clustersOf, type ClusterCountRange } from './clusters';
import { nameThemes, type Naming } from './names';

/** Texts are placed so many at a time. */
const BATCH = 5000;

export interface ThemeRequest extends DistinctTexts {
  /** The places of the texts in which the themes are found. */
  sample: number[];
  range: ClusterCountRange;
  byMeaning: boolean;
  /** Further texts, from which the names must tell the themes apart. */
  others?: string[];
}

export interface FoundTheme extends Naming {
  /** The most typical first. */
  rows: Int32Array;
}

/** Each group's rows, by falling `likeness` of their texts. A text in the group −1 is in none. */
function rowsByGroup(
  { rows, places }: Pick<DistinctTexts, 'rows' | 'places'>,
  groups: Int32Array,
  groupCount: number,
  likeness: Float32Array,
): Int32Array[] {
  const members = Array.from({ length: groupCount }, () => [] as number[]);
  places.forEach((place, at) => members[groups[place]]?.push(at));
  return members.map((own) => {
    own.sort((a, b) => likeness[places[b]] - likeness[places[a]] || places[a] - places[b] || a - b);
    return Int32Array.from(own, (at) => rows[at]);
  });
}

/**
 * From clusters to named themes of all rows, the largest first. The space's texts start with the request's sample. The
 * cluster −1 is no theme.
 */
export function assembleThemes(
  workspace: Workspace,
  request: Omit<ThemeRequest, 'range'>,
  space: TextSpace,
  clusters: Clusters,
  onProgress?: (share: number) => void,
): FoundTheme[] {
  const { texts, sample, others = [] } = request;
  const { count, cells } = clusters;
  const { points } = space;
  const weights = Float64Array.from(space.sample, (_, at) => request.weights[sample[at]] ?? 1);
  const centres = normalise(sumsOf(points, clusters.groups, count, weights));
  const groups = new Int32Array(texts.length).fill(-1);
  const likeness = new Float32Array(texts.length);
  const typical = new Int32Array(count).fill(-1);
  function join(place: number, point: Float32Array, group: number): void {
    if (group < 0) return;
    groups[place] = group;
    likeness[place] = dotProduct(point, pointAt(centres, group));
    if (typical[group] < 0 || likeness[place] > likeness[typical[group]]) typical[group] = place;
  }
  sample.forEach((place, at) => join(place, pointAt(points, at), clusters.groups[at]));

  const named = {
    texts: [...space.sample, ...others],
    weights: Float64Array.from([...weights, ...others.map(() => 1)]),
    groups: Int32Array.from([...clusters.groups, ...others.map(() => -1)]),
  };
  const namings = nameThemes(
    workspace,
    named,
    Array.from(typical, (place) => texts[place]),
  );

  const inSample = new Set(sample);
  const unsampled = groups.map((_, place) => place).filter((place) => !inSample.has(place));
  for (let first = 0; first < unsampled.length; first += BATCH) {
    onProgress?.(first / unsampled.length);
    const batch = unsampled.subarray(first, first + BATCH);
    const placed = space.place(Array.from(batch, (place) => texts[place]));
    nearestOf(workspace, placed, cells.centres).places.forEach((cell, at) =>
      join(batch[at], pointAt(placed, at), cells.groups[cell]),
    );
  }
  return rowsByGroup(request, groups, count, likeness)
    .map((rows, group) => ({ ...namings[group], rows }))
    .sort((a, b) => b.rows.length - a.rows.length);
}

export function findThemes(
  workspace: Workspace,
  request: ThemeRequest,
  onProgress?: (share: number) => void,
): FoundTheme[] {
  const { texts, sample, range, byMeaning } = request;
  const space = new TextSpace(
    workspace,
    sample.map((place) => texts[place]),
    byMeaning,
  );
  onProgress?.(0.1);
  const weights = Float64Array.from(sample, (place) => request.weights[place]);
  const clusters = clustersOf(workspace, space.points, weights, range);
  return assembleThemes(workspace, request, space, clusters, (share) => onProgress?.(0.4 + 0.6 * share));
}
