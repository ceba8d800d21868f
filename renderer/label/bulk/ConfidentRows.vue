<script setup lang="ts">
import { ref, useTemplateRef, watch } from 'vue';
import { CONFIDENT } from '@shared/labelling/bulk';
import { count, percent, plural } from '@shared/words/format';
import CategoryName from '../../common/CategoryName.vue';
import EmptyState from '../../common/EmptyState.vue';
import { useAct } from '../../engine/use-act';
import { useAnswer } from '../../engine/use-answer';
import { useProject } from '../../stores/project';
import CategorySelect from '../categories/CategorySelect.vue';
import TickedRows from './TickedRows.vue';
import { useTickedPage } from './use-ticked-page';

/** The surest suggestions, a page at a time. Accept stands below the last row, and a refit never changes the page. */
const act = useAct();
const project = useProject();
const top = useTemplateRef('top');
const only = ref<string | null>(null);
const refit = useAnswer('label.refit', () => ({ queue: { kind: 'useful' }, everyRow: true }));
const {
  answer: page,
  pending,
  refresh,
} = useAnswer('label.confident', () => refit.answer.value && { category: only.value });
const { unticked, ticked: accepted, isSeen } = useTickedPage(page, pending);

function accept(): void {
  if (!isSeen()) return;
  top.value?.focus();
  void act('label.accept', {
    labels: accepted.value.map(({ row, category }) => [row, category]),
    doubted: [...unticked.value],
  });
}

watch(refit.answer, () => page.value?.total === 0 && refresh());
</script>

<template>
  <div ref="top" class="row" tabindex="-1">
    <CategorySelect v-model="only" aria-label="Suggestions for" prompt="All categories" />
    <span v-if="page?.total" class="muted clip"
      >{{ plural(page.total, 'row') }} at {{ percent(CONFIDENT) }} sure or more</span
    >
  </div>
  <template v-if="page?.total">
    <p>Read down the list and untick any that look wrong. Then accept the rest, at its foot.</p>
    <TickedRows
      :key="page.rows[0].row"
      v-slot="{ row }"
      v-model:unticked="unticked"
      label="Confident suggestions"
      heading="Suggested"
      :page="{ ...page, total: page.rows.length }"
    >
      <span class="row"
        ><CategoryName :name="row.category" />
        <span v-if="!project.separator" class="muted small">{{
          percent(Math.min(row.chance, 0.99))
        }}</span></span
      >
    </TickedRows>
    <div class="row">
      <span class="muted small">Unticked rows go to “Skipped and unsure”.</span>
      <button class="button primary end" @click="accept">
        {{ accepted.length > 0 ? `Accept these ${count(accepted.length)}` : 'Set these aside' }}
      </button>
    </div>
  </template>
  <EmptyState v-else-if="refit.problem.value" title="No suggestions" :message="refit.problem.value.message" />
  <EmptyState
    v-else-if="page"
    title="No confident suggestions"
    :message="`The model is not ${percent(CONFIDENT)} sure of any unlabelled row here. It grows surer as you label rows one by one.`"
  />
  <EmptyState
    v-else
    title="Looking through the sheet…"
    message="The surest suggestions will be listed here."
  />
</template>
