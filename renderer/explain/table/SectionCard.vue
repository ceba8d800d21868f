<script setup lang="ts">
import { Copy } from '@lucide/vue';
import { computed } from 'vue';
import type { Section } from '@shared/inference/print/sections';
import HintTip from '../../common/HintTip.vue';
import IconButton from '../../common/IconButton.vue';
import ScrollRegion from '../../common/ScrollRegion.vue';
import { useCopySections } from './use-copy-sections';

/** Copying takes `whole`, where only a part is shown. The default slot stands in for the table. */
const { section } = defineProps<{ section: Section; whole?: () => Section }>();
const copy = useCopySections();

/** With two names to a row, the first heads a group of rows. */
const groups = computed(() => {
  const grouped = new Map<string, string[][]>();
  for (const cells of section.rows) {
    const heading = section.nameCount > 1 ? cells[0] : '';
    if (!grouped.has(heading)) grouped.set(heading, []);
    grouped.get(heading)?.push(cells.slice(section.nameCount - 1));
  }
  return grouped;
});
const headings = computed(() => section.headings.slice(section.nameCount - 1));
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
          @click="copy([whole?.() ?? section])"
        />
      </div>
    </div>
    <slot>
      <ScrollRegion class="tall" :label="`${section.title}, as a table`">
        <table class="table">
          <thead>
            <tr>
              <th v-for="(heading, at) in headings" :key="at" :class="{ number: at > 0 }">{{ heading }}</th>
            </tr>
          </thead>
          <tbody v-for="[heading, rows] in groups" :key="heading">
            <tr v-if="heading" class="group">
              <th scope="rowgroup" :colspan="headings.length">{{ heading }}</th>
            </tr>
            <tr v-for="([name, ...cells], index) in rows" :key="index">
              <th scope="row">{{ name }}</th>
              <td v-for="(cell, at) in cells" :key="at" class="number">{{ cell }}</td>
            </tr>
          </tbody>
        </table>
      </ScrollRegion>
    </slot>
    <p v-if="section.footnote" class="muted small">{{ section.footnote }}</p>
  </section>
</template>

<style scoped>
.tall {
  max-height: max(320px, 100vh - 160px);
}

thead th {
  position: sticky;
  top: 0;
  z-index: 1;
  background: var(--surface);
}

[scope='row'] {
  position: sticky;
  left: 0;
  min-width: 140px;
  overflow-wrap: anywhere;
  background: var(--surface);
}

.table .group th {
  background: var(--sunken);
  font-weight: 600;
}
</style>
