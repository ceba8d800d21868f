<script setup lang="ts">
import { CircleCheck, CircleMinus, TriangleAlert } from '@lucide/vue';
import { computed } from 'vue';
import { checkNames, checkSection, verdictNames } from '@shared/study/print/check-sections';
import { checksLead } from '@shared/study/print/headline';
import type { StudyResult } from '@shared/study/result';
import MendButtons from './MendButtons.vue';
import SectionCard from './SectionCard.vue';

const signs = { fine: CircleCheck, concern: TriangleAlert, 'not-run': CircleMinus };

const { study } = defineProps<{ study: StudyResult }>();
const sections = computed(() => study.checks.flatMap((check) => checkSection(study, check) ?? []));
</script>

<template>
  <p class="lead">{{ checksLead(study) }}</p>
  <ul class="card plain-list" aria-label="Checks">
    <li v-for="check in study.checks" :key="check.name" :aria-label="checkNames[check.name]">
      <component :is="signs[check.verdict]" :class="check.verdict" aria-hidden="true" />
      <div class="stack">
        <div>
          <h2>
            {{ checkNames[check.name] }} <span class="muted small">{{ verdictNames[check.verdict] }}</span>
          </h2>
          <p>{{ check.message }}</p>
        </div>
        <div v-if="check.mends.length > 0" class="row wrap"><MendButtons :check /></div>
      </div>
    </li>
  </ul>
  <SectionCard v-for="section in sections" :key="section.title" :section />
</template>

<style scoped>
li {
  display: flex;
  gap: 12px;
  padding: 12px var(--space-2);
  overflow-wrap: anywhere;
}

li + li {
  border-top: 1px solid var(--line);
}

h2 span {
  margin-inline-start: var(--space-1);
  font-weight: 400;
}

li > svg {
  flex: none;
  margin-top: 2px;
  color: var(--text-muted);
}

li > .fine {
  color: var(--good);
}

li > .concern {
  color: var(--warning);
}
</style>
