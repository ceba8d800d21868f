<script setup lang="ts">
import { computed, ref } from 'vue';
import { quoted } from '@shared/words/format';
import CategoryName from '../../common/CategoryName.vue';
import HintTip from '../../common/HintTip.vue';
import { useAnswer } from '../../engine/use-answer';
import JobState from '../JobState.vue';

defineProps<{ alone: boolean }>();
const { answer, problem, refresh } = useAnswer('explain.words', () => ({}));
const search = ref('');
const lists = computed(() => {
  const matches = (text: string) => text.toLowerCase().includes(search.value.trim().toLowerCase());
  return (answer.value ?? []).map(({ column, categories }) => ({
    column,
    many: categories.length > 12,
    categories: categories.filter(({ category, words }) => [category, ...words].some(matches)),
  }));
});
</script>

<template>
  <JobState lane="words" :problem @again="refresh" />
  <p v-if="alone && lists.length > 0" class="lead">
    The model goes by the words of {{ quoted(lists[0].column) }} alone.
  </p>
  <section
    v-for="{ column, many, categories } in lists"
    :key="column"
    class="card stack"
    :aria-label="`Telling words in ${column}`"
  >
    <div class="row">
      <h2>Telling words in {{ quoted(column) }}</h2>
      <HintTip
        about="telling words"
        text="The words and word pairs that raise one category’s score furthest above every other’s, with common ones ahead of rare ones. The most telling comes first."
      />
      <input
        v-if="many"
        v-model="search"
        class="end"
        type="search"
        aria-label="Find a category or word"
        placeholder="Find a category or word"
      />
    </div>
    <table class="table">
      <tbody>
        <tr v-for="{ category, words } in categories" :key="category">
          <th scope="row"><CategoryName :name="category" /></th>
          <td>
            <ul v-if="words.length > 0" class="words plain-list">
              <li v-for="word in words" :key="word">{{ word }}</li>
            </ul>
            <span v-else class="muted">No word points to it more than to another category.</span>
          </td>
        </tr>
      </tbody>
    </table>
    <p v-if="categories.length === 0" class="muted">
      No category or telling word holds {{ quoted(search) }}.
    </p>
  </section>
</template>

<style scoped>
table {
  table-layout: fixed;
}

th {
  width: 28%;
}

.words {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-half);
}

.words li {
  padding: 0 6px;
  border-radius: 4px;
  background: var(--hover);
}

.words li:nth-child(-n + 3) {
  font-weight: 600;
}
</style>
