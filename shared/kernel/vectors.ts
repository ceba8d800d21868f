/** Arithmetic on arrays that lie in a workspace. */
import { taskCount, type Workspace } from './workspace';

/** Memory bounds these routines: an element takes about as long as eight operations. */
export const vectorTasks = (length: number): number => taskCount(8 * length);

/** to = a·x + b·y */
export function combine(
  workspace: Workspace,
  to: Float64Array,
  a: number,
  x: Float64Array,
  b = 0,
  y: Float64Array = x,
): void {
  workspace.run(
    'combine',
    vectorTasks(to.length),
    to.byteOffset,
    a,
    x.byteOffset,
    b,
    y.byteOffset,
    to.length,
  );
}

export function dot(workspace: Workspace, x: Float64Array, y: Float64Array): number {
  return workspace.scoped(() => {
    const parts = workspace.floats(vectorTasks(x.length));
    workspace.run('dot', parts.length, parts.byteOffset, x.byteOffset, y.byteOffset, x.length);
    return parts.reduce((sum, part) => sum + part);
  });
}
