<script setup lang="ts">
import { computed } from 'vue';
import type { LabelOverview } from '@shared/messages/label';
import type { OpenProject } from '@shared/messages/project';
import { count, plural } from '@shared/words/format';
import TaskProgress from '../../common/TaskProgress.vue';
import { useProject } from '../../stores/project';
import EveryonesLabels from '../people/EveryonesLabels.vue';
import { useLabelQueue } from '../queue-store';
import CardColumns from './CardColumns.vue';
import CategoryPad from './CategoryPad.vue';
import OfferBar from './OfferBar.vue';
import { mostOffers, offerKeys, offersOn } from './offers';
import QueueEnd from './QueueEnd.vue';
import QueueMenu from './QueueMenu.vue';
import ReceiptLine from './ReceiptLine.vue';
import RowCard from './RowCard.vue';
import { useAnswers } from './use-answers';
import { useQueueCards } from './use-queue-cards';
import { useTicks } from './use-ticks';

/** One pass through one queue, a card at a time. */
const { overview } = defineProps<{ open: OpenProject; overview: LabelOverview }>();
const store = useLabelQueue();
const { deck, left, ended, learning, learnedFrom, problem } = useQueueCards();
const { card, canGoBack } = deck;
const { receipt, label, mark } = useAnswers(deck);
const project = useProject();
const several = computed(() => project.separator !== undefined);
const lines = computed(() => mostOffers(overview.categories.length, several.value));
const given = computed(() => (card.value ? offersOn(card.value, lines.value, project.separator) : []));
const ticks = useTicks(card, given);
const offers = computed(() => (several.value ? ticks.offers.value : given.value));

const withoutOffer = computed(() => {
  if (ticks.isTouched.value) return 'Tick a category, or “None of these”.';
  if (card.value?.origin === 'random')
    return 'A random check shows no suggestion, so that it cannot sway you.';
  if (problem.value) return problem.value.message;
  if (learning.value && project.ownCategories.length > 1) return 'Learning from your categories and labels…';
  return `Suggestions start once ${overview.hasText ? 'there are two categories' : 'two categories have a label'}.`;
});

function take(place: number): void {
  const offer = (several.value ? ticks.answers : given).value.at(place);
  if (offer?.category) label(offer.category);
}

const commands = new Map<string, () => void>([
  ...offerKeys.map((key, place) => [key, () => take(place)] as const),
  [' ', () => card.value?.label && mark('kept')],
  ['Escape', () => several.value && ticks.clear()],
  ['ArrowLeft', () => deck.back()],
  ['ArrowRight', () => mark('skipped')],
  ['?', () => mark('unsure')],
  ['=', () => card.value?.identical && (store.withIdentical = !store.withIdentical)],
]);
</script>

<template>
  <div class="table-top stack">
    <div class="row">
      <QueueMenu :waiting="overview.waiting" />
      <span class="muted small clip" aria-label="Queue" role="note">
        <template v-if="left !== null">{{ count(left) }} left</template>
        <template v-if="left !== null && learnedFrom"> · </template>
        <template v-if="learnedFrom">learned from {{ plural(learnedFrom, 'label') }}</template>
      </span>
      <span class="end" />
      <CardColumns :open="open" :shown="overview.cardColumns" />
    </div>
    <div class="card holder">
      <template v-if="card">
        <RowCard :card="card" :open="open" />
        <EveryonesLabels v-if="card.judgements.length > 0" :judgements="card.judgements" />
        <OfferBar :card="card" :offers="offers" :reason="withoutOffer" :lines="lines" @choose="label" />
      </template>
      <QueueEnd
        v-else-if="ended || problem"
        :waiting="overview.waiting"
        :has-people="overview.hasPeople"
        :problem="problem?.message"
      />
      <div v-else class="waiting">
        <TaskProgress lane="findMistakes" />
        <p v-if="store.queue.kind === 'more'" class="muted">Looking through the sheet…</p>
      </div>
    </div>
    <CategoryPad
      :class="{ idle: ended }"
      :categories="overview.categories"
      :commands="commands"
      :ticked="several ? ticks.ticked.value : undefined"
      @choose="several ? ticks.toggle($event) : label($event)"
    />
    <div class="row" @mousedown.prevent>
      <button class="button quiet" data-repeats :disabled="!canGoBack" @click="deck.back()">
        <kbd>←</kbd> Back
      </button>
      <button class="button quiet" :disabled="!card" @click="mark('skipped')"><kbd>→</kbd> Skip</button>
      <button class="button quiet" :disabled="!card" @click="mark('unsure')"><kbd>?</kbd> Unsure</button>
      <ReceiptLine class="end" :receipt="receipt" />
    </div>
  </div>
</template>

<style scoped>
.table-top {
  flex: 1;
  gap: 12px;
  max-height: 760px;
  min-height: 0;
}

/* Its height never follows its text, so that the buttons stay under the pointer from card to card. */
.holder {
  display: flex;
  flex: 6 1 0;
  flex-direction: column;
  min-height: 160px;
  padding: 0;
  overflow: hidden;
}

.waiting {
  width: 280px;
  margin: auto;
  text-align: center;
}

.idle {
  visibility: hidden;
}

@media (width < 800px) {
  .row {
    flex-wrap: wrap;
  }
}
</style>
