import type { ChosenFile } from '@shared/messages/host';
import { Problem } from '@shared/problem';
import { quoted } from '@shared/words/format';
import { useEditing } from '../data/editing-store';
import { ask } from '../engine/ask';
import { nameAfter, writeFile } from '../engine/write-file';
import { host } from '../host';
import { useIncoming } from '../incoming/incoming-store';
import { useNotices } from '../stores/notices';
import { useProject } from '../stores/project';
import { useQuestion } from '../stores/question';

/** Opening, saving and closing, with the questions that keep work from being lost. */
export function useProjectFiles() {
  const project = useProject();
  const notices = useNotices();
  const question = useQuestion();
  const editing = useEditing();
  const incoming = useIncoming();

  /** These two say whether the project was saved. */
  async function saveAs(): Promise<boolean> {
    if (!(await editing.commit()) || !project.open) return false;
    const name = nameAfter(project.open.name, '.pigeonhole');
    const file = await notices.attempt(() => writeFile(name, (file) => ask('project.save', { file })));
    if (file) notices.done(`Saved ${quoted(file.name)}.`);
    return Boolean(file);
  }

  async function save(): Promise<boolean> {
    if (!project.open?.hasFile) return saveAs();
    if (!(await editing.commit())) return false;
    try {
      await ask('project.save', {});
      return true;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      notices.show({ tone: 'problem', message: error.message, action: { label: 'Save As…', run: saveAs } });
      return false;
    }
  }

  /** Null if the open project is to stay. Otherwise the revision that the person has agreed to leave. */
  async function mayLeave(): Promise<{ seen?: number } | null> {
    if (!(await editing.commit())) return null;
    // The store hears of an edit a moment after the engine has made it.
    const open = await ask('project.current', {});
    if (open?.status !== 'unsaved') return { seen: open?.revision };
    const choice = await question.pose({
      title: `Save your work on ${quoted(open.name)}?`,
      message: 'What you have done since it was last saved will otherwise be lost.',
      choices: [
        { value: 'discard', label: 'Don’t save' },
        { value: 'save', label: 'Save' },
      ],
    });
    if (choice === 'discard') return { seen: Math.max(open.revision, project.open?.revision ?? 0) };
    return choice === 'save' && (await save()) ? { seen: open.revision } : null;
  }

  /** Puts something else in place of the open project, asking again if that is edited meanwhile. Says whether it did. */
  async function replace(send: (leaving: { seen?: number }) => Promise<unknown>): Promise<boolean> {
    async function askAndSend(): Promise<boolean> {
      const leaving = await mayLeave();
      if (!leaving) return false;
      notices.show(null);
      try {
        await send(leaving);
      } catch (error) {
        if (error instanceof Problem && error.code === 'edited-meanwhile') return askAndSend();
        throw error;
      }
      return true;
    }
    return (await notices.attempt(askAndSend)) ?? false;
  }

  const openInstead = (file: ChosenFile) => replace((leaving) => ask('project.open', { ...leaving, file }));
  const close = () => replace((leaving) => ask('project.close', leaving));

  /** A spreadsheet that arrives on a project with work in it may be meant for that project, so the person is asked. */
  async function open(file: ChosenFile): Promise<void> {
    if (!(await incoming.receive(file))) await openInstead(file);
  }

  async function choose(): Promise<void> {
    const file = await notices.attempt(() => host.chooseFile('sheet-or-project'));
    if (file) await open(file);
  }

  return { save, saveAs, replace, open, openInstead, choose, close };
}
