import { onScopeDispose, ref, shallowRef, watch } from 'vue';
import type { Input, MessageName, Output } from '@shared/messages';
import type { Failure } from '@shared/problem';
import { useProject } from '../stores/project';
import { ask } from './ask';

interface Options {
  /** What makes the answer out of date, besides its input. By default, any edit. */
  dependsOn?: () => unknown;
  /** For slow jobs, which the engine cancels when asked again: a new question does not wait for the last answer. */
  interrupt?: boolean;
}

/**
 * An answer from the engine that stays current. A null input asks nothing. The last answer stays in place while
 * the next is on its way, and a late answer never overwrites a newer one.
 */
export function useAnswer<Name extends MessageName>(
  name: Name,
  input: () => Input<Name> | null,
  options: Options = {},
) {
  const project = useProject();
  const { dependsOn = () => project.open?.revision, interrupt = false } = options;
  const answer = shallowRef<Output<Name> | null>(null);
  const problem = shallowRef<Failure | null>(null);
  const pending = ref(false);
  let latest = 0;
  let askAgain = false;

  async function refresh(): Promise<void> {
    const asked = input();
    askAgain = pending.value && !interrupt && asked !== null;
    if (askAgain) return;
    const turn = ++latest;
    pending.value = asked !== null;
    problem.value = null;
    let value: Output<Name> | null = null;
    let failure: Failure | null = null;
    try {
      if (asked !== null) value = await ask(name, asked);
    } catch (error) {
      failure = error as Failure;
    }
    if (turn !== latest) return;
    pending.value = false;
    if (!askAgain || !failure) {
      answer.value = value;
      problem.value = failure;
    }
    if (askAgain) await refresh();
  }

  watch(() => JSON.stringify([input(), dependsOn()]), refresh, { immediate: true });
  onScopeDispose(() => latest++);
  return { answer, problem, pending, refresh };
}
