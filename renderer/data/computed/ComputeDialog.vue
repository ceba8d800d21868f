<script setup lang="ts">
import { computed, reactive, ref } from 'vue';
import type { Definition } from '@shared/table/computed';
import { listed, quoted } from '@shared/words/format';
import CalloutNote from '../../common/CalloutNote.vue';
import ModalDialog from '../../common/ModalDialog.vue';
import SegmentedChoice from '../../common/SegmentedChoice.vue';
import { useAct } from '../../engine/use-act';
import { useAnswer } from '../../engine/use-answer';
import { useProject } from '../../stores/project';
import FormulaField from './FormulaField.vue';
import RecodeForm from './RecodeForm.vue';
import ResultPreview from './ResultPreview.vue';
import ScaleEnds from './ScaleEnds.vue';
import ScaleForm from './ScaleForm.vue';
import ShortForm from './ShortForm.vue';
import { emptyDefinitions, isFilledIn, suggestedName, type Way, ways } from './ways';

const { editing } = defineProps<{ editing?: { name: string; definition: Definition } }>();
const emit = defineEmits<{ close: []; made: [] }>();
const act = useAct();
const project = useProject();

const plain = (definition: Definition): Definition => JSON.parse(JSON.stringify(definition));

const way = ref<Way>(editing?.definition.is ?? 'scale');
const choices = Object.entries(ways).map(([value, { label }]) => ({ value: value as Way, label }));
/** Each way keeps what was put into it while another is looked at. */
const drafts = reactive({
  ...emptyDefinitions(),
  ...(editing && { [way.value]: plain(editing.definition) }),
});
const draft = computed((): Definition => drafts[way.value]);
const asked = computed(() => (isFilledIn(draft.value) ? { definition: plain(draft.value) } : null));
const { answer, problem } = useAnswer('computed.preview', () => asked.value);
const preview = computed(() => (answer.value?.definition.is === way.value ? answer.value : null));
const { answer: about } = useAnswer('computed.about', () => (editing ? { column: editing.name } : null));

const offered = computed(() =>
  (project.open?.columns ?? []).filter(
    ({ name, kind }) => name !== editing?.name && ways[way.value].kinds.includes(kind),
  ),
);

const typedName = ref(editing?.name ?? null);
const name = computed({
  get: () => typedName.value ?? suggestedName(draft.value),
  set: (typed) => (typedName.value = typed),
});
const lostFits = computed(() => (name.value.trim() === editing?.name ? [] : (about.value?.fits ?? [])));

async function save(): Promise<void> {
  if (!asked.value) return;
  const input = { ...asked.value, name: name.value, replacing: editing?.name ?? null };
  if ((await act('computed.define', input)) === undefined) return;
  emit('made');
  emit('close');
}
</script>

<template>
  <ModalDialog
    :title="editing ? `Change ${quoted(editing.name)}` : 'New column'"
    :width="880"
    @close="emit('close')"
  >
    <SegmentedChoice v-model="way" label="How it is made" :choices />
    <div class="halves">
      <div class="stack">
        <p class="muted">{{ ways[way].purpose }}</p>
        <FormulaField v-if="way === 'formula'" v-model="drafts.formula.formula" :offered />
        <p v-else-if="offered.length === 0">
          The sheet has no {{ ways[way].kinds[0] }} column. Click a column’s name to change its kind.
        </p>
        <ScaleForm v-else-if="way === 'scale'" v-model="drafts.scale" :offered :preview />
        <RecodeForm v-else-if="way === 'recode'" v-model="drafts.recode" :offered />
        <ShortForm v-else :key="way" v-model="drafts[way]" :offered />
        <ScaleEnds v-if="way === 'scale'" v-model="drafts.scale" :preview />
        <ScaleEnds v-else-if="way === 'reverse'" v-model="drafts.reverse" :preview />
      </div>
      <section class="stack" aria-label="Preview">
        <ResultPreview
          v-if="preview"
          :preview
          :name
          @reverse="drafts.scale = { ...drafts.scale, reversed: $event }"
        />
        <CalloutNote v-else-if="problem" tone="warning" role="status">{{ problem.message }}</CalloutNote>
        <p v-else class="muted">The first rows of the result will show here.</p>
      </section>
    </div>
    <CalloutNote v-if="lostFits.length > 0" tone="warning">
      A model knows its columns by name, so renaming this one removes fit {{ listed(lostFits.map(String)) }}.
    </CalloutNote>
    <template #actions>
      <label class="field name">Name <input v-model="name" maxlength="200" @keydown.enter="save" /></label>
      <button class="button" @click="emit('close')">Cancel</button>
      <button class="button primary" :disabled="!preview" @click="save">
        {{ editing ? 'Change the column' : 'Add the column' }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
/* One height, so that nothing moves under the pointer as the preview changes. */
.halves {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--space-3);
  height: min(420px, 100vh - 280px);
}

.halves > * {
  min-height: 0;
  margin: -3px;
  padding: 3px;
  overflow-y: auto;
}

.name {
  margin-inline-end: auto;
}

.name input {
  width: 280px;
}
</style>
