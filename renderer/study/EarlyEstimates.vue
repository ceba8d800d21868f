<script setup lang="ts">
import { computed } from 'vue';
import { estimatesSection } from '@shared/study/print/estimate-sections';
import type { StatisticalTable } from '@shared/study/result';
import CategoryToShow from './CategoryToShow.vue';
import SectionCard from './SectionCard.vue';
import TableNotes from './TableNotes.vue';
import { useShownCategory } from './use-shown-category';

const { table } = defineProps<{ table: StatisticalTable }>();
const { categories, category, shownOf } = useShownCategory(() => table);
const estimates = computed(() => estimatesSection(table));
</script>

<template>
  <p class="lead">The estimates are in. Their tests and checks take longer.</p>
  <TableNotes :notes="table.notes" />
  <CategoryToShow v-model="category" :categories />
  <SectionCard :section="shownOf(estimates)" :whole="() => estimates" />
</template>
