<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Note } from '@shared/note';
import CalloutNote from '../common/CalloutNote.vue';

const MOST_AT_FIRST = 4;

const { notes } = defineProps<{ notes: Note[] }>();
const firth = computed(() => notes.find(({ code }) => code === 'firth'));
const causes = computed(() => notes.filter(({ code }) => code === 'separation'));
const others = computed(() => notes.filter(({ code }) => code !== 'firth' && code !== 'separation'));
const all = ref(false);
const shown = (some: Note[]) => (all.value ? some : some.slice(0, MOST_AT_FIRST));
</script>

<template>
  <template v-for="(some, at) in [causes, others]" :key="at">
    <CalloutNote v-if="some.length > 0" :tone="some === causes ? 'warning' : 'info'">
      <p v-if="some === causes">{{ firth?.message }}</p>
      <ul :class="{ 'plain-list': some === others && some.length === 1 }">
        <li v-for="{ message } in shown(some)" :key="message">{{ message }}</li>
      </ul>
      <button v-if="shown(some).length < some.length" class="link" @click="all = true">
        Show {{ some.length - MOST_AT_FIRST }} more
      </button>
    </CalloutNote>
  </template>
</template>

<style scoped>
ul:not(.plain-list) {
  padding-inline-start: var(--space-2);
}
</style>
