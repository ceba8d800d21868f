import { applyChanges, type Change, type Edit } from './change';
import type { Project } from './project';

interface Step extends Edit {
  /** The state that taking this step leads back to. */
  state: number;
}

/** A project with its undo and redo stacks. */
export class History {
  private readonly done: Step[] = [];
  private undone: Step[] = [];
  private states = 0;
  private mergeKey: string | undefined;

  /** Names the present state: undoing an edit brings back the name that the state had before it. */
  state = 0;

  constructor(public project: Project) {}

  get undoable(): string | null {
    return this.done.at(-1)?.description ?? null;
  }

  get redoable(): string | null {
    return this.undone.at(-1)?.description ?? null;
  }

  edit({ description, changes, mergeKey }: Edit): void {
    const step = this.take({ description, changes, state: ++this.states });
    const merged = mergeKey !== undefined && mergeKey === this.mergeKey ? this.done.pop() : undefined;
    this.done.push(merged ? { ...merged, changes: [...step.changes, ...merged.changes] } : step);
    this.undone = [];
    this.mergeKey = mergeKey;
  }

  /** Gives what was applied, or null at the end of the stack. */
  move(direction: 'undo' | 'redo'): Edit | null {
    const [from, to] = direction === 'undo' ? [this.done, this.undone] : [this.undone, this.done];
    const step = from.pop();
    if (!step) return null;
    to.push(this.take(step));
    this.mergeKey = undefined;
    return step;
  }

  private take(step: { description: string; changes: Change[]; state: number }): Step {
    const { project, inverse } = applyChanges(this.project, step.changes);
    const back = { description: step.description, changes: inverse, state: this.state };
    this.project = project;
    this.state = step.state;
    return back;
  }
}
