/** Arithmetic on arrays that lie in a workspace. */
import { taskCount, type Workspace } from './workspace';

/** Memory bounds these routines: an element takes about as long as eight operations. */
export const vectorTasks = (length: number): number => taskCount(8 * length);

function sumOfTasks(
  workspace: Workspace,
  routine: 'combine' | 'dot',
  length: number,
  ...numbers: number[]
): number {
  const { parts } = workspace;
  const tasks = vectorTasks(length);
  workspace.run(routine, tasks, parts.byteOffset, length, ...numbers);
  let sum = 0;
  for (let task = 0; task < tasks; task++) sum += parts[task];
  return sum;
}

/** to = a·x + b·y. Returns to · z, which saves a second sweep through memory. */
export function combine(
  workspace: Workspace,
  to: Float64Array,
  a: number,
  x: Float64Array,
  b = 0,
  y: Float64Array = x,
  z: Float64Array = to,
): number {
  return sumOfTasks(
    workspace,
    'combine',
    to.length,
    to.byteOffset,
    a,
    x.byteOffset,
    b,
    y.byteOffset,
    z.byteOffset,
  );
}

export function dot(workspace: Workspace, x: Float64Array, y: Float64Array): number {
  return sumOfTasks(workspace, 'dot', x.length, x.byteOffset, y.byteOffset);
}
