import { useEventListener, useRafFn } from '@vueuse/core';

export interface Point {
  x: number;
  y: number;
}

/** A hand that shakes during a click selects no range. */
const LEAST_PIXELS = 4;

/** Gives a function that starts a drag. Its `follow` is called on every frame, so it can scroll while the mouse rests. */
export function useGridDrag() {
  let drag: { from: Point; at: Point | null; follow(point: Point): void } | null = null;
  const frames = useRafFn(() => drag?.at && drag.follow(drag.at), { immediate: false });

  useEventListener('mousemove', ({ clientX: x, clientY: y }) => {
    if (drag && (drag.at || Math.hypot(x - drag.from.x, y - drag.from.y) >= LEAST_PIXELS)) drag.at = { x, y };
  });
  useEventListener(['mouseup', 'blur'], () => {
    if (drag?.at) drag.follow(drag.at);
    drag = null;
    frames.pause();
  });

  return ({ clientX: x, clientY: y }: MouseEvent, follow: (point: Point) => void): void => {
    drag = { from: { x, y }, at: null, follow };
    frames.resume();
  };
}
