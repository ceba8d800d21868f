import type { Workspace } from '../kernel/workspace';
import { eachProducts, type Points } from './points';

/** Points × `each`, the most alike first. No point is its own neighbour. */
export interface Neighbours {
  each: number;
  places: Int32Array;
  likeness: Float32Array;
}

/** Exact: every pair is compared. */
export function neighboursOf(workspace: Workspace, points: Points, most: number): Neighbours {
  const each = Math.max(0, Math.min(most, points.count - 1));
  const places = new Int32Array(points.count * each);
  const likeness = new Float32Array(places.length).fill(-Infinity);
  if (each === 0) return { each, places, likeness };
  eachProducts(workspace, points, points, (products, own) => {
    const [first, last] = [own * each, (own + 1) * each - 1];
    let least = -Infinity;
    for (let other = 0; other < products.length; other++) {
      const product = products[other];
      if (product <= least || other === own) continue;
      let at = last;
      for (; at > first && likeness[at - 1] < product; at--) {
        likeness[at] = likeness[at - 1];
        places[at] = places[at - 1];
      }
      likeness[at] = product;
      places[at] = other;
      least = likeness[last];
    }
  });
  return { each, places, likeness };
}
