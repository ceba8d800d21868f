<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import type { ShownTheme } from '@shared/labelling/themes/board';
import { count, plural, quoted } from '@shared/words/format';
import CalloutNote from '../../common/CalloutNote.vue';
import EmptyState from '../../common/EmptyState.vue';
import { useAct } from '../../engine/use-act';
import { useAnswer } from '../../engine/use-answer';
import { useProject } from '../../stores/project';
import TickedRows from '../bulk/TickedRows.vue';
import { useTickedPage } from '../bulk/use-ticked-page';
import { useLabelQueue } from '../queue-store';

/** A page of one theme's rows. Once it is accepted, the next theme that has no label yet takes its turn. */
const { theme, themes } = defineProps<{ theme: ShownTheme; themes: ShownTheme[] }>();
const act = useAct();
const project = useProject();
const store = useLabelQueue();
const top = useTemplateRef('top');
const { answer: page, pending } = useAnswer('themes.page', () => ({ id: theme.id }));
const { unticked, ticked, isSeen } = useTickedPage(page, pending);

const withoutLabels = computed(() => {
  const labelled = new Set(project.categories.filter(({ rows }) => rows > 0).map(({ name }) => name));
  return themes.filter(({ category, open }) => open > 0 && !labelled.has(category ?? ''));
});

async function accept(): Promise<void> {
  if (!isSeen()) return;
  top.value?.focus();
  const input = { id: theme.id, accepted: ticked.value.map(({ row }) => row), refused: [...unticked.value] };
  const later = withoutLabels.value.find((other) => themes.indexOf(other) > themes.indexOf(theme));
  if ((await act('themes.accept', input)) !== undefined && later) store.showThemes(later.id);
}
</script>

<template>
  <div ref="top" class="row" tabindex="-1">
    <button class="button quiet" @click="store.showThemes()">← All themes</button>
    <select v-model="store.theme" aria-label="Theme">
      <option v-for="{ id, category } in themes" :key="id" :value="id">{{ category }}</option>
    </select>
    <span class="muted clip">{{ themes.indexOf(theme) + 1 }} of {{ count(themes.length) }}</span>
  </div>
  <CalloutNote v-if="withoutLabels.length === 0">
    Every theme has labels. The rows between themes now teach the model most.
    <template #actions>
      <button class="button primary" @click="store.open({ kind: 'useful' })">Label one by one</button>
    </template>
  </CalloutNote>
  <template v-if="page?.total">
    <p>
      The most typical come first. Untick any row that is not
      <strong>{{ quoted(theme.category ?? '') }}</strong>{{ project.separator ? ' alone' : '' }}, and accept
      the rest at the foot.
    </p>
    <TickedRows
      :key="page.rows[0].row"
      v-model:unticked="unticked"
      label="Rows of the theme"
      :page="{ ...page, total: page.rows.length }"
    />
    <div class="row">
      <span class="muted small"
        >From {{ plural(page.total, 'unlabelled row') }}. Unticked rows leave the theme.</span
      >
      <button class="button primary end" @click="accept">
        {{ ticked.length > 0 ? `Accept these ${count(ticked.length)}` : 'None of these' }}
      </button>
    </div>
  </template>
  <EmptyState
    v-else-if="page"
    title="No rows left"
    message="Every row of this theme has a label or was set aside."
  />
</template>
