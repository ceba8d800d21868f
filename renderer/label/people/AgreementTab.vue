<script setup lang="ts">
import { computed } from 'vue';
import { agreementSections, citation, leadSentence, verdictSentence } from '@shared/people/agreement/words';
import { copyToClipboard } from '../../charts/use-picture';
import EmptyState from '../../common/EmptyState.vue';
import HintTip from '../../common/HintTip.vue';
import TaskProgress from '../../common/TaskProgress.vue';
import { useAnswer } from '../../engine/use-answer';
import { useIncoming } from '../../incoming/incoming-store';
import { useNotices } from '../../stores/notices';
import SectionCard from '../../study/SectionCard.vue';
import PairMatrix from './PairMatrix.vue';

const incoming = useIncoming();
const notices = useNotices();
const { answer: agreement, pending, problem, refresh } = useAnswer('people.agreement', () => ({}));
const sentence = computed(() => agreement.value && citation(agreement.value));

const copy = (text: string) =>
  notices.attempt(async () => {
    await copyToClipboard({ 'text/plain': new Blob([text], { type: 'text/plain' }) });
    notices.done('Copied the sentence.');
  });
</script>

<template>
  <TaskProgress lane="agreement" />
  <template v-if="agreement">
    <div class="stack">
      <h2 class="lead">{{ leadSentence(agreement) }}</h2>
      <p>
        {{ verdictSentence(agreement) }}
        <HintTip
          about="Krippendorff’s alpha"
          text="1 is perfect agreement, and 0 is what chance would give. It counts each person’s own label, so settling a disagreement does not change it."
        />
      </p>
    </div>
    <PairMatrix :agreement="agreement" />
    <SectionCard v-for="section in agreementSections(agreement)" :key="section.title" :section="section" />
    <section v-if="sentence" class="card stack" aria-label="To cite">
      <div class="row">
        <h2>To cite</h2>
        <button class="button end" @click="copy(sentence)">Copy the sentence</button>
      </div>
      <p>{{ sentence }}</p>
    </section>
  </template>
  <EmptyState v-else-if="problem" title="Agreement was not measured" :message="problem.message">
    <button class="button" @click="refresh">Try again</button>
  </EmptyState>
  <EmptyState
    v-else-if="!pending"
    title="No row has two people’s labels yet"
    message="Agreement is measured on the rows that everyone gets, once two people have labelled them."
  >
    <button class="button" @click="incoming.choose('labels')">Bring in a workbook</button>
  </EmptyState>
</template>
