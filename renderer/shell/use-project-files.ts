import type { FileTicket } from '@shared/messages/host';
import { Problem } from '@shared/problem';
import { quoted } from '@shared/words/format';
import { ask } from '../engine/ask';
import { nameAfter, writeFile } from '../engine/write-file';
import { host } from '../host';
import { useNavigation } from '../stores/navigation';
import { useNotices } from '../stores/notices';
import { useProject } from '../stores/project';
import { useQuestion } from '../stores/question';

/** Opening, saving and closing, with the questions that keep work from being lost. */
export function useProjectFiles() {
  const project = useProject();
  const notices = useNotices();
  const navigation = useNavigation();
  const question = useQuestion();

  /** These two say whether the project was saved. */
  async function saveAs(): Promise<boolean> {
    if (!project.open) return false;
    const name = nameAfter(project.open.name, '.pigeonhole');
    const file = await notices.attempt(() => writeFile(name, (file) => ask('project.save', { file })));
    if (file) notices.done(`Saved ${quoted(file.name)}.`);
    return Boolean(file);
  }

  async function save(): Promise<boolean> {
    if (!project.open?.hasFile) return saveAs();
    try {
      await ask('project.save', {});
      return true;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      notices.show({ tone: 'problem', message: error.message, action: { label: 'Save As…', run: saveAs } });
      return false;
    }
  }

  /** Whether the open project may be closed. */
  async function mayLeave(): Promise<boolean> {
    if (project.open?.status !== 'unsaved') return true;
    const choice = await question.pose({
      title: `Save your work on ${quoted(project.open.name)}?`,
      message: 'What you have done since it was last saved will otherwise be lost.',
      choices: [
        { value: 'discard', label: 'Don’t save' },
        { value: 'save', label: 'Save' },
      ],
    });
    return choice === 'save' ? save() : choice === 'discard';
  }

  async function open(file: FileTicket): Promise<void> {
    if (!(await mayLeave())) return;
    notices.show(null);
    await notices.attempt(async () => {
      await ask('project.open', { file });
      navigation.go('data');
    });
  }

  async function choose(): Promise<void> {
    const file = await notices.attempt(() => host.chooseFile('sheet-or-project'));
    if (file) await open(file);
  }

  async function close(): Promise<boolean> {
    return (await mayLeave()) && (await notices.attempt(() => ask('project.close', {}))) !== undefined;
  }

  return { save, saveAs, open, choose, close };
}
