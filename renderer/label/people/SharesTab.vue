<script setup lang="ts">
import type { OpenProject } from '@shared/messages/project';
import { workbookName } from '@shared/people/shares';
import { count, quoted } from '@shared/words/format';
import EmptyState from '../../common/EmptyState.vue';
import TaskProgress from '../../common/TaskProgress.vue';
import { ask } from '../../engine/ask';
import { useAnswer } from '../../engine/use-answer';
import { writeFile } from '../../engine/write-file';
import { useNotices } from '../../stores/notices';
import { usePeople } from './people-store';

const { open } = defineProps<{ open: OpenProject }>();
const people = usePeople();
const notices = useNotices();
const { answer: shares } = useAnswer('people.shares', () => ({}));

async function save(person: string): Promise<void> {
  const file = await notices.attempt(() =>
    writeFile(workbookName(open.name, person), (file) => ask('people.writeWorkbook', { person, file })),
  );
  if (file) notices.done(`Saved ${quoted(file.name)}. Send it to ${person}.`);
}
</script>

<template>
  <template v-if="shares?.length">
    <p>Save each person’s workbook and send it to them. When it comes back, drop it on this window.</p>
    <TaskProgress lane="writeWorkbook" />
    <table class="table" aria-label="Shares">
      <thead>
        <tr>
          <th>Person</th>
          <th class="number">Rows</th>
          <th class="number">Back</th>
          <th><span class="unseen">Workbook</span></th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ person, rows, back } in shares" :key="person">
          <th scope="row">{{ person }}</th>
          <td class="number">{{ count(rows) }}</td>
          <td class="number">{{ count(back) }}</td>
          <td class="number">
            <span v-if="back === rows" class="muted">All back</span>
            <button v-else class="button" @click="save(person)">
              {{ back > 0 ? `Save the other ${count(rows - back)}` : 'Save workbook' }}
              <span class="unseen">for {{ person }}</span>
            </button>
          </td>
        </tr>
      </tbody>
    </table>
    <div><button class="button" @click="people.isSharing = true">Share out more</button></div>
  </template>
  <EmptyState
    v-else-if="shares"
    title="No rows are shared out"
    message="Each colleague gets a workbook with their own rows, and some that everyone labels."
  >
    <button class="button" @click="people.isSharing = true">Share out</button>
  </EmptyState>
</template>

<style scoped>
table {
  max-width: 560px;
}

td {
  height: 40px;
}
</style>
