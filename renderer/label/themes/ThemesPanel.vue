<script setup lang="ts">
import { computed } from 'vue';
import type { NewColumn } from '@shared/labelling/new-column';
import { MEANING_LANE } from '@shared/messages/meaning';
import type { OpenProject } from '@shared/messages/project';
import EmptyState from '../../common/EmptyState.vue';
import TaskProgress from '../../common/TaskProgress.vue';
import { useAnswer } from '../../engine/use-answer';
import { useLabelQueue } from '../queue-store';
import NewThemes from './NewThemes.vue';
import ThemeBoard from './ThemeBoard.vue';
import ThemeRows from './ThemeRows.vue';

/** The themes, or the rows of the one that is being gone through. */
defineProps<{ open: OpenProject; newColumn?: NewColumn }>();
const store = useLabelQueue();
const { answer: board, problem, pending, refresh } = useAnswer('themes.board', () => ({}));
const withCategory = computed(() => board.value?.themes.filter(({ category }) => category !== null) ?? []);
const theme = computed(() => withCategory.value.find(({ id }) => id === store.theme));
</script>

<template>
  <ThemeRows v-if="theme" :theme="theme" :themes="withCategory" />
  <template v-else-if="board">
    <NewThemes v-if="open.target?.labelled" of="sheet" can-adopt />
    <ThemeBoard :open="open" :board="board" :new-column="newColumn" />
  </template>
  <EmptyState
    v-else-if="problem"
    title="No themes yet"
    :message="problem.code === 'cancelled' ? 'The search for themes was stopped.' : problem.message"
  >
    <button class="button" @click="refresh">Find themes</button>
  </EmptyState>
  <EmptyState
    v-else-if="pending"
    title="Finding what the sheet is about…"
    message="Its themes will be listed here."
  >
    <TaskProgress class="wait" :lane="MEANING_LANE" />
    <TaskProgress class="wait" lane="themes" />
  </EmptyState>
  <EmptyState v-else title="No themes" message="Themes need a column with at least twenty different texts." />
</template>

<style scoped>
.wait {
  width: 380px;
  max-width: 100%;
}
</style>
