<script setup lang="ts">
import type { OpenProject } from '@shared/messages/project';
import AddRowsDialog from './AddRowsDialog.vue';
import BringLabelsDialog from './BringLabelsDialog.vue';
import FileQuestion from './FileQuestion.vue';
import { useIncoming } from './incoming-store';

defineProps<{ open: OpenProject }>();
const incoming = useIncoming();
</script>

<template>
  <template v-if="incoming.dialog">
    <FileQuestion
      v-if="incoming.dialog.step === 'question'"
      :open="open"
      :offer="incoming.dialog.offer"
      :file="incoming.dialog.file"
    />
    <component
      :is="incoming.dialog.step === 'rows' ? AddRowsDialog : BringLabelsDialog"
      v-else
      :key="incoming.dialog.offer.sheet ?? ''"
      :open="open"
      :offer="incoming.dialog.offer"
    />
  </template>
</template>
