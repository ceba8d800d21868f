<script setup lang="ts">
import { Copy, Download, Table2 } from '@lucide/vue';
import { ref, useTemplateRef } from 'vue';
import FiguresTable, { type Figures } from '../common/FiguresTable.vue';
import HintTip from '../common/HintTip.vue';
import IconButton from '../common/IconButton.vue';
import { usePicture } from './use-picture';

/** Frames the canvas in its default slot, so that it can be copied, saved, or read as a table of figures. */
const { title } = defineProps<{ title: string; hint?: string; figures: () => Figures }>();
const drawing = useTemplateRef('drawing');
const asTable = ref(false);
const { copy, save } = usePicture(
  () => drawing.value?.querySelector('canvas'),
  () => title,
);
</script>

<template>
  <figure class="card stack" :aria-label="title">
    <div class="head row">
      <slot name="heading">
        <h2>{{ title }}</h2>
      </slot>
      <HintTip v-if="hint" :about="title" :text="hint" />
      <span class="tools end">
        <IconButton
          label="Show the figures as a table"
          :icon="Table2"
          :aria-pressed="asTable"
          @click="asTable = !asTable"
        />
        <IconButton label="Copy as a picture" :icon="Copy" :disabled="asTable" @click="copy" />
        <IconButton label="Save as a picture" :icon="Download" :disabled="asTable" @click="save" />
      </span>
    </div>
    <slot name="above" />
    <FiguresTable v-if="asTable" class="figures" :label="`${title}, as a table`" :figures="figures()" />
    <div v-show="!asTable" ref="drawing"><slot /></div>
    <slot name="below" />
  </figure>
</template>

<style scoped>
figure {
  padding-top: var(--space-1);
}

.tools {
  display: flex;
  margin-inline-end: calc(-1 * var(--space-1));
}

.tools [aria-pressed='true'] {
  background: var(--accent-soft);
  color: var(--accent);
}

.figures {
  max-height: 420px;
}
</style>
