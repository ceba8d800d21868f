/** A way to choose where to step next. */
export interface Directions {
  /** The relative decrement at which one more step ends the fit. */
  readonly tolerance: number;
  /** Writes an estimate of −H⁻¹ · gradient. The objective was last evaluated where the gradient was taken. */
  find(gradient: Float64Array, direction: Float64Array): void;
  /** Hears that `length` times the direction was taken, and the gradient there. */
  stepped(direction: Float64Array, length: number, gradient: Float64Array): void;
}
