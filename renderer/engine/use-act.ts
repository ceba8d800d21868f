import type { Input, MessageName } from '@shared/messages';
import { useNotices } from '../stores/notices';
import { ask } from './ask';

/** Like `ask`, for what the person does: a failure is shown to them, and the answer is then undefined. */
export function useAct() {
  const { attempt } = useNotices();
  return <Name extends MessageName>(name: Name, input: Input<Name>) => attempt(() => ask(name, input));
}
