import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import type { Input } from '@shared/messages';
import type { ChosenFile } from '@shared/messages/host';
import type { Rows } from '@shared/prediction/rows';
import { useAct } from '../engine/use-act';
import { host } from '../host';
import { useNavigation } from '../stores/navigation';
import { useNotices } from '../stores/notices';
import { useProject } from '../stores/project';
import { useRowOrder } from './rows/row-order';

type Reading = 'predict.openFile' | 'predict.readAgain' | 'predict.settleConventions';

/** Which rows the Predict screen shows. It lasts while other steps are shown. */
export const usePredicting = defineStore('predicting', () => {
  const project = useProject();
  const navigation = useNavigation();
  const notices = useNotices();
  const act = useAct();
  const of = ref<Rows>('sheet');
  /** Rises each time that a file is read, which is no edit of the project. 0 while there is none. */
  const reading = ref(0);
  const exporting = ref(false);
  const withProbabilities = ref(true);
  const sorting = useRowOrder();
  const askedForReasons = ref<boolean | null>(null);
  /** A ranked list is there to be acted on, so it has its reasons unless the person says otherwise. */
  const withReasons = computed({
    get: () => askedForReasons.value ?? sorting.order.by === 'probability',
    set: (wanted) => (askedForReasons.value = wanted),
  });

  watch(
    () => project.open?.id,
    () => {
      of.value = 'sheet';
      reading.value = 0;
      exporting.value = false;
    },
    { flush: 'sync' },
  );

  /** The engine keeps the file through a reload of the page. */
  async function takeUpFile(): Promise<void> {
    if (reading.value > 0 || !(await act('predict.hasFile', {})) || reading.value > 0) return;
    reading.value++;
    of.value = 'file';
  }

  async function read<Name extends Reading>(name: Name, input: Input<Name>): Promise<void> {
    notices.show(null);
    if ((await act(name, input)) === undefined) return;
    reading.value++;
    of.value = 'file';
    navigation.go('predict');
  }

  /** Opens a file for scoring, and shows it on Predict. */
  const scoreFile = (file: ChosenFile) => read('predict.openFile', { file });

  async function chooseFile(): Promise<void> {
    const file = await notices.attempt(() => host.chooseFile('sheet'));
    if (file) await scoreFile(file);
  }

  function askToExport(): void {
    if (!project.open) return;
    exporting.value = true;
    navigation.go('predict');
  }

  return {
    of,
    reading,
    exporting,
    withProbabilities,
    withReasons,
    takeUpFile,
    read,
    scoreFile,
    chooseFile,
    askToExport,
  };
});
