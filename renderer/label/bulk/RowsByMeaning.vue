<script setup lang="ts">
import { refDebounced } from '@vueuse/core';
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue';
import { plural, quoted } from '@shared/words/format';
import CalloutNote from '../../common/CalloutNote.vue';
import EmptyState from '../../common/EmptyState.vue';
import { onMenu } from '../../engine/events';
import { useAct } from '../../engine/use-act';
import { useAnswer } from '../../engine/use-answer';
import { useNotices } from '../../stores/notices';
import { useProject } from '../../stores/project';
import LabelSelect from '../categories/LabelSelect.vue';
import { useLabelQueue } from '../queue-store';
import TickedRows from './TickedRows.vue';
import { useTickedPage } from './use-ticked-page';

/** The unlabelled rows that are closest to a text. Likeness has no sharp end, so only the page in view gets a label. */
const store = useLabelQueue();
const project = useProject();
const act = useAct();
const notices = useNotices();
const field = useTemplateRef('field');
const query = refDebounced(
  computed(() => store.meaning.trim()),
  250,
);
/** Rows that were unticked on earlier pages of this search. */
const passed = ref<number[]>([]);
const category = ref<string | null>(null);
const {
  answer: page,
  problem,
  pending,
} = useAnswer('label.byMeaning', () =>
  query.value === '' ? null : { query: query.value, except: passed.value },
);
const { unticked, ticked, isSeen } = useTickedPage(page, pending);

async function give(): Promise<void> {
  if (category.value === null || !isSeen()) return;
  const rows = ticked.value.map(({ row }) => row);
  const done = `Labelled ${plural(rows.length, 'row')} as ${quoted(category.value)}.`;
  const given = act('label.give', { rows, category: category.value, origin: 'searched' });
  passed.value = [...passed.value, ...unticked.value];
  if ((await given) !== undefined) notices.done(done);
}

watch(query, () => ([passed.value, category.value] = [[], null]));
onMounted(() => field.value?.focus());
onMenu('find', () => field.value?.select());
</script>

<template>
  <div class="row wrap">
    <input
      ref="field"
      v-model="store.meaning"
      class="search"
      type="search"
      placeholder="Say it in your own words"
      aria-label="Search by meaning"
    />
    <label class="field"><input v-model="store.byMeaning" type="checkbox" /> By meaning</label>
  </div>
  <EmptyState
    v-if="query === ''"
    title="Find rows that say the same"
    message="“My card never came” also finds “still waiting for delivery”. The closest unlabelled rows come first."
  />
  <CalloutNote v-else-if="problem" tone="problem">{{ problem.message }}</CalloutNote>
  <EmptyState
    v-else-if="page?.total === 0"
    title="No unlabelled row is like that"
    message="Try saying it another way."
  />
  <template v-else-if="page">
    <CalloutNote v-if="!page.byMeaning">
      These share most words with yours. Pigeonhole has no encoder here that knows the meaning of this
      language.
    </CalloutNote>
    <CalloutNote v-else-if="project.meaning?.state === 'reading' || project.meaning?.state === 'paused'">
      Not every text has been read yet, so some close rows may be missing.
    </CalloutNote>
    <p>The closest rows come first. Untick any that do not belong.</p>
    <TickedRows :key="page.rows[0].row" v-model:unticked="unticked" label="Closest rows" :page="page" />
    <form class="row wrap foot" @submit.prevent="give">
      <LabelSelect v-model="category" class="end" label="Label to give" />
      <button class="button primary" :disabled="category === null || ticked.length === 0">
        Label {{ plural(ticked.length, 'row') }}
      </button>
    </form>
  </template>
</template>

<style scoped>
/* Room for a notice, which would otherwise cover the category. */
.foot {
  padding-bottom: 48px;
}

.search {
  flex: 1 1 120px;
}
</style>
