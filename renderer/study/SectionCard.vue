<script setup lang="ts">
import { Copy } from '@lucide/vue';
import type { Section } from '@shared/study/print/section';
import FiguresTable from '../common/FiguresTable.vue';
import HintTip from '../common/HintTip.vue';
import IconButton from '../common/IconButton.vue';
import { useCopySections } from './use-copy-sections';

/** Copying takes `whole`, where only a part is shown. The default slot stands in for the table. */
const { section } = defineProps<{ section: Section; whole?: () => Section | Section[] }>();
const copy = useCopySections();
</script>

<template>
  <section class="card stack" :aria-label="section.title">
    <div class="row">
      <h2>{{ section.title }}</h2>
      <HintTip :about="section.title" :text="section.hint" />
      <div class="row end">
        <slot name="tools" />
        <IconButton
          :label="`Copy the table “${section.title}”`"
          :icon="Copy"
          @click="copy([whole?.() ?? section].flat())"
        />
      </div>
    </div>
    <slot>
      <FiguresTable
        class="tall"
        :label="`${section.title}, as a table`"
        :figures="{ columns: section.headings, rows: section.rows }"
        :grouped="section.nameCount > 1"
      />
    </slot>
    <p v-if="section.footnote" class="muted small">{{ section.footnote }}</p>
  </section>
</template>

<style scoped>
.tall {
  max-height: max(320px, 100vh - 160px);
}
</style>
