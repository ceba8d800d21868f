<script setup lang="ts">
import { TooltipProvider } from 'reka-ui';
import { computed, onMounted, ref, watchEffect } from 'vue';
import { adoptLocale } from '@shared/words/locale';
import { useEditing } from '../data/editing-store';
import LoadingScreen from '../data/LoadingScreen.vue';
import ReadingQuestion from '../data/ReadingQuestion.vue';
import { ask } from '../engine/ask';
import { onHostEvent, onMenu, startListening } from '../engine/events';
import HelpHost from '../help/HelpHost.vue';
import { host } from '../host';
import IncomingDialogs from '../incoming/IncomingDialogs.vue';
import { usePredicting } from '../predict/predicting';
import { useLeftWork } from '../recovery/left-work-store';
import RecoveryBar from '../recovery/RecoveryBar.vue';
import { useRestart } from '../recovery/use-restart';
import { useNavigation } from '../stores/navigation';
import { useProject } from '../stores/project';
import LessonBar from '../welcome/LessonBar.vue';
import WelcomeScreen from '../welcome/WelcomeScreen.vue';
import NoticeBar from './NoticeBar.vue';
import QuestionDialog from './QuestionDialog.vue';
import SideBar from './SideBar.vue';
import { steps } from './steps';
import { useIncomingFiles } from './use-incoming-files';
import { useProjectFiles } from './use-project-files';
import { useSingleClicks } from './use-single-clicks';
import { useUndo } from './use-undo';
import WorkingSign from './WorkingSign.vue';

const project = useProject();
const navigation = useNavigation();
const editing = useEditing();
const files = useProjectFiles();
const move = useUndo();
const hovering = useIncomingFiles(files.open);
const ready = ref(false);
const step = computed(() => steps.find(({ id }) => id === navigation.step) ?? steps[0]);

useSingleClicks();
useRestart();
useLeftWork();
onMenu('open', files.choose);
onMenu('save', files.save);
onMenu('save-as', files.saveAs);
onMenu('export', usePredicting().askToExport);
onMenu('close', files.close);
onMenu('undo', () => move('undo'));
onMenu('redo', () => move('redo'));
for (const { id } of steps) onMenu(id, () => navigation.go(id));
onHostEvent('open', ({ file }) => files.open(file));
onHostEvent('leaving', async () => {
  if (await files.close()) await host.leave();
});

watchEffect(() => {
  document.documentElement.dataset.unsaved = String(
    project.open?.status === 'unsaved' || editing.editor !== null,
  );
});

onMounted(async () => {
  adoptLocale(await ask('project.locale', {}));
  project.open = await ask('project.current', {});
  project.meaning = await ask('meaning.status', {});
  startListening();
  ready.value = true;
});
</script>

<template>
  <TooltipProvider :delay-duration="200">
    <LoadingScreen v-if="project.preview" :preview="project.preview" />
    <div v-else-if="project.open" :key="project.open.id" class="window">
      <SideBar :open="project.open" />
      <main class="screen">
        <h1 class="unseen">{{ step.title }}</h1>
        <RecoveryBar :open="project.open" />
        <LessonBar />
        <component :is="step.screen" :open="project.open" />
      </main>
      <ReadingQuestion />
    </div>
    <WelcomeScreen v-else-if="ready" />
    <div v-if="hovering" class="drop lead">Drop the file here</div>
    <NoticeBar />
    <WorkingSign />
    <IncomingDialogs v-if="project.open" :open="project.open" />
    <QuestionDialog />
    <HelpHost />
  </TooltipProvider>
</template>

<style scoped>
.window {
  display: flex;
  height: 100%;
}

.drop {
  position: fixed;
  z-index: 50;
  display: grid;
  inset: var(--space-1);
  place-items: center;
  border: 2px dashed var(--accent);
  border-radius: var(--radius-large);
  background: var(--accent-soft);
  color: var(--accent);
  opacity: 0.94;
  pointer-events: none;
}
</style>
