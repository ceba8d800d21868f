import { defineStore } from 'pinia';
import { shallowRef, watch } from 'vue';
import type { Purpose } from '@shared/incoming/choices';
import type { ChosenFile } from '@shared/messages/host';
import type { Offer } from '@shared/messages/incoming';
import { useAct } from '../engine/use-act';
import { host } from '../host';
import { useNotices } from '../stores/notices';
import { useProject } from '../stores/project';

type Dialog = { offer: Offer } & ({ step: 'question'; file: ChosenFile } | { step: Purpose });

/** The spreadsheet that has arrived on the open project, and which dialog is showing it. */
export const useIncoming = defineStore('incoming', () => {
  const project = useProject();
  const notices = useNotices();
  const act = useAct();
  const dialog = shallowRef<Dialog | null>(null);
  /** The file that arrived last, and one whose labels wait for their rows to be added. */
  let arrived: ChosenFile | null = null;
  let waiting: ChosenFile | null = null;

  watch(
    () => project.open?.id,
    () => (dialog.value = waiting = null),
    { flush: 'sync' },
  );

  function show(step: Purpose, offer: Offer | undefined): void {
    if (offer) dialog.value = { step, offer };
  }

  /** Asks what the file is for, unless it is a share that comes back. False where there is nothing to ask, and it should simply open. */
  async function receive(file: ChosenFile): Promise<boolean> {
    dialog.value = waiting = null;
    arrived = file;
    const offer = project.open && (await act('incoming.offer', { file }));
    if (offer?.isShare && offer.canBringLabels) show('labels', offer);
    else if (offer) dialog.value = { step: 'question', offer, file };
    return offer !== null;
  }

  async function choose(purpose: Purpose): Promise<void> {
    const file = await notices.attempt(() =>
      host.chooseFile(purpose === 'labels' ? 'sheet-or-project' : 'sheet'),
    );
    if (file) await open(file, purpose);
  }

  async function open(file: ChosenFile, purpose: Purpose): Promise<void> {
    const offer = await act('incoming.open', { file, purpose });
    if (offer) arrived = file;
    show(purpose, offer);
  }

  const addScored = async () => show('rows', await act('incoming.takeScored', {}));

  /** Puts the labels aside for the dialog that `showRows` brings up. */
  async function addRowsFirst(showRows: () => Promise<void>): Promise<void> {
    const labels = arrived;
    await showRows();
    if (dialog.value?.step === 'rows') waiting = labels;
  }

  /** Any labels that were put aside come back. */
  async function close(): Promise<void> {
    const labels = waiting;
    dialog.value = waiting = null;
    await (labels ? open(labels, 'labels') : act('incoming.close', {}));
  }

  return { dialog, show, receive, choose, addScored, addRowsFirst, close };
});
