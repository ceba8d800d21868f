<script setup lang="ts">
import { Check } from '@lucide/vue';
import { ref, watch } from 'vue';
import { PAGE_ROWS } from '@shared/labelling/bulk';
import { answerText, type Disagreement } from '@shared/people/disagreements';
import { sameCategories } from '@shared/project/judgements';
import { count, plural } from '@shared/words/format';
import EmptyState from '../../common/EmptyState.vue';
import RowList from '../../common/RowList.vue';
import { useAct } from '../../engine/use-act';
import { useAnswer } from '../../engine/use-answer';
import { useNotices } from '../../stores/notices';
import { useLabelQueue } from '../queue-store';
import AnswerNames from './AnswerNames.vue';

const act = useAct();
const notices = useNotices();
const queue = useLabelQueue();
const withSettled = ref(false);
const start = ref(0);
const { answer: page } = useAnswer('people.disagreements', () => ({
  withSettled: withSettled.value,
  start: start.value,
}));

async function settleByMajority(rows: number): Promise<void> {
  if ((await act('people.settleByMajority', {})) !== undefined)
    notices.done(`Settled ${plural(rows, 'row')} by majority.`);
}

const isChosen = ({ isOpen, label }: Disagreement, answer: string[]) =>
  !isOpen && sameCategories(answer, label);

watch(withSettled, () => (start.value = 0));
watch(page, (shown) => shown?.rows.length === 0 && (start.value = Math.max(0, start.value - PAGE_ROWS)));
</script>

<template>
  <template v-if="page">
    <div class="row wrap">
      <button v-if="page.open > 0" class="button primary" @click="queue.open({ kind: 'conflicts' })">
        Settle one by one
      </button>
      <button v-if="page.majorities > 0" class="button" @click="settleByMajority(page.majorities)">
        Settle {{ count(page.majorities) }} by majority
      </button>
      <label v-if="page.settled > 0 || withSettled" class="field end">
        <input v-model="withSettled" type="checkbox" /> Show the {{ count(page.settled) }} settled too
      </label>
    </div>
    <template v-if="page.total > 0">
      <p class="muted">
        Click a label to settle its row. Everyone’s label stays stored, so agreement stays what it was.
      </p>
      <RowList
        v-model:start="start"
        to-read
        label="Disagreements"
        v-bind="{ columns: page.columns, rows: page.rows, total: page.total }"
        :page-size="PAGE_ROWS"
      >
        <template #below="{ row }">
          <div class="row wrap">
            <template v-for="(answer, at) in row.answers" :key="at">
              <button
                v-if="answer"
                class="button person"
                :aria-label="`Settle row ${row.number} as ${answerText(answer)}, the label of ${page.people[at]}`"
                @click="act('people.settle', { row: row.row, categories: answer })"
              >
                <span class="muted clip">{{ page.people[at] }}</span>
                <AnswerNames :categories="answer" /> <Check v-if="isChosen(row, answer)" aria-hidden="true" />
              </button>
            </template>
            <span v-if="!row.isOpen" class="row end">
              <span class="muted">Settled as</span> <AnswerNames :categories="row.label" />
            </span>
          </div>
        </template>
      </RowList>
    </template>
    <EmptyState
      v-else
      title="No disagreement is open"
      :message="
        page.settled > 0 ? 'All are settled.' : 'Rows that two people label differently will be listed here.'
      "
    />
  </template>
</template>

<style scoped>
.person {
  gap: var(--space-1);
  max-width: 100%;
  height: auto;
  margin-block: var(--space-half);
  font-weight: inherit;
}
</style>
