<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed, onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue';
import { useNotices } from '../stores/notices';
import CalloutNote from './CalloutNote.vue';
import IconButton from './IconButton.vue';

/** Open for as long as it is mounted. The element marked `autofocus` gets the focus. */
const { width = 460 } = defineProps<{ title: string; width?: number }>();
const emit = defineEmits<{ close: [] }>();
const dialog = useTemplateRef('dialog');
const titleId = useId();

// The foot of the window is behind the dialog, so a problem that arises meanwhile is shown here.
const notices = useNotices();
const earlier = notices.notice;
const problem = computed(() =>
  notices.notice !== earlier && notices.notice?.tone === 'problem' ? notices.notice : null,
);

onMounted(() => dialog.value?.showModal());
onBeforeUnmount(() => dialog.value?.close());
</script>

<template>
  <dialog
    ref="dialog"
    class="floating"
    :style="{ width: `${width}px` }"
    :aria-labelledby="titleId"
    @cancel.prevent="emit('close')"
    @keydown.stop
  >
    <h2 :id="titleId" class="lead">{{ title }}</h2>
    <div class="body stack loose"><slot /></div>
    <CalloutNote v-if="problem" class="trouble" tone="problem">{{ problem.message }}</CalloutNote>
    <div v-if="$slots.actions" class="actions row wrap"><slot name="actions" /></div>
    <IconButton class="close" label="Close" :icon="X" @click="emit('close')" />
  </dialog>
</template>

<style scoped>
dialog[open] {
  display: flex;
  flex-direction: column;
  max-width: calc(100vw - 32px);
  max-height: calc(100vh - 48px);
  padding: 0;
  color: inherit;
}

dialog::backdrop {
  background: rgb(10 12 20 / 45%);
}

h2 {
  padding: var(--space-2) 48px var(--space-half) var(--space-3);
}

.body {
  padding: var(--space-1) var(--space-3) var(--space-2);
  overflow: auto;
}

.trouble {
  margin: 0 var(--space-3) var(--space-1);
}

.actions {
  justify-content: end;
  padding: var(--space-1) var(--space-3) var(--space-2);
}

.close {
  position: absolute;
  top: 14px;
  right: 14px;
}
</style>
