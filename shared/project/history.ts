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

  edit({ description, changes, mergeKey, keepsRedo }: Edit): void {
    const step = this.take({ description, changes, state: ++this.states });
    const merged = mergeKey !== undefined && mergeKey === this.mergeKey ? this.done.pop() : undefined;
    this.done.push(merged ? { ...merged, changes: [...step.changes, ...merged.changes] } : step);
    this.undone = keepsRedo ? this.redoableAfter(changes) : [];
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

  /** The undone steps up to the first that changes one of the same parts. They now lead to states never seen. */
  private redoableAfter(changes: readonly Change[]): Step[] {
    const parts = new Set(changes.map(({ part }) => part));
    const clashes = this.undone.map((step) => step.changes.some(({ part }) => parts.has(part)));
    return this.undone
      .slice(clashes.lastIndexOf(true) + 1)
      .map((step) => ({ ...step, state: ++this.states }));
  }

  private take(step: { description: string; changes: Change[]; state: number }): Step {
    const { project, inverse } = applyChanges(this.project, step.changes);
    const back = { description: step.description, changes: inverse, state: this.state };
    this.project = project;
    this.state = step.state;
    return back;
  }
}
