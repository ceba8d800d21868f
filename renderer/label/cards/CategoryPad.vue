<script setup lang="ts">
import { Plus, Square, SquareCheck } from '@lucide/vue';
import { useEventListener } from '@vueuse/core';
import { computed, nextTick, ref, useId, useTemplateRef, watch } from 'vue';
import { categoryKeys, type CategorySetup } from '@shared/project/schemas/labels';
import { quoted } from '@shared/words/format';
import CategoryName from '../../common/CategoryName.vue';
import { digitOf, isForInputMethod, isHandledElsewhere } from './keys';
import { optionsFor } from './type-ahead';
import { useFocusReturn } from './use-focus-return';

/** The categories as buttons under a type-ahead field. It hears the screen's keys, and hands on those of `commands`. */
const { categories, commands, ticked } = defineProps<{
  categories: CategorySetup[];
  commands: ReadonlyMap<string, () => void>;
  /** Where a row can have several categories. Choosing one then ticks or unticks it. */
  ticked?: string[];
}>();
const emit = defineEmits<{ choose: [category: string] }>();
const field = useTemplateRef('field');
const id = useId();
const typed = ref('');
const active = ref(0);
const strayDigit = ref<string | null>(null);
const searching = computed(() => typed.value.trim() !== '');
const byName = computed(() => new Map(categories.map((category) => [category.name, category])));
const keyRank = ({ key }: CategorySetup) => (key ? categoryKeys.indexOf(key) : categoryKeys.length);
const names = computed(() => [...categories].sort((a, b) => keyRank(a) - keyRank(b)).map(({ name }) => name));
const options = computed(() =>
  searching.value
    ? optionsFor(names.value, typed.value)
    : names.value.map((name) => ({ name, isNew: false })),
);

const placeholder = computed(() => {
  if (categories.length === 0) return 'Type the first category’s name, then press Enter';
  if (strayDigit.value === null && ticked) return 'Tick with a number or by typing a name, then press Enter';
  if (strayDigit.value === null) return 'Press a number, or type a category’s name';
  return `No category has the key ${strayDigit.value}. For a name that begins with a digit, press / first`;
});

/** Buttons widen with the names, so that long ones which begin alike can still be told apart. */
const width = computed(() => {
  const longest = Math.max(0, ...categories.map(({ name }) => name.length));
  if (longest > 32 && categories.length <= 4) return '480px';
  return longest > 16 ? '250px' : '168px';
});

function choose(name: string): void {
  typed.value = '';
  emit('choose', name);
}

function step(by: number): void {
  active.value = (active.value + by + options.value.length) % options.value.length;
  void nextTick(() => document.getElementById(`${id}-${active.value}`)?.scrollIntoView({ block: 'nearest' }));
}

const searchCommands = new Map([
  ['Enter', () => choose(options.value[active.value].name)],
  ['Escape', () => (typed.value = '')],
  ['ArrowDown', () => step(1)],
  ['ArrowUp', () => step(-1)],
]);

/** A digit without a category stays out of the field, where it would turn the next keys into a name. */
function pressDigit(digit: string): void {
  const keyed = categories.find(({ key }) => key === digit);
  if (keyed) choose(keyed.name);
  else [typed.value, strayDigit.value] = ['', digit];
}

function commandFor(event: KeyboardEvent): (() => void) | undefined {
  if (searching.value) return searchCommands.get(event.key);
  // After a slash every sign is part of a name, which may begin with a digit.
  if (typed.value !== '') return event.key === 'Escape' ? () => (typed.value = '') : undefined;
  if (event.key === '/') return () => (typed.value = ' ');
  const digit = digitOf(event);
  return digit && categories.length > 0 ? () => pressDigit(digit) : commands.get(event.key);
}

/** An input method hands a digit over as text, often of full width, and not as a key. */
function takeComposedDigit({ isComposing, inputType = 'insertText' }: Partial<InputEvent>): void {
  if (isComposing || inputType !== 'insertText') return;
  const text = field.value?.value.normalize('NFKC') ?? '';
  if (!/^\d$/.test(text) || categories.length === 0) return;
  pressDigit(text);
}

useEventListener(window, 'keydown', (event) => {
  if (!field.value || isHandledElsewhere(event, field.value)) return;
  strayDigit.value = null;
  if (isForInputMethod(event)) return field.value.focus();
  const command = commandFor(event);
  if (command || event.key.length === 1) field.value.focus();
  if (!command) return;
  event.preventDefault();
  // A key that is held down must not run through cards unread.
  if (!event.repeat || searching.value) command();
});
watch(typed, () => (active.value = 0), { flush: 'sync' });
useFocusReturn(field);
</script>

<template>
  <div class="pad stack">
    <input
      ref="field"
      v-model="typed"
      role="combobox"
      aria-label="Category"
      autocomplete="off"
      spellcheck="false"
      :aria-expanded="options.length > 0"
      :aria-controls="id"
      :aria-activedescendant="searching ? `${id}-${active}` : undefined"
      :placeholder="placeholder"
      @input="takeComposedDigit"
    />
    <div
      v-show="options.length > 0"
      :id="id"
      class="options"
      :style="{ '--width': width }"
      role="listbox"
      aria-label="Categories"
      :aria-multiselectable="ticked && true"
      tabindex="0"
    >
      <div
        v-for="({ name, isNew }, at) in options"
        :id="`${id}-${at}`"
        :key="name"
        class="option row"
        role="option"
        :class="{ active: searching && at === active, ticked: ticked?.includes(name) }"
        :aria-selected="ticked ? ticked.includes(name) : searching && at === active"
        @mousedown.prevent
        @click="choose(name)"
      >
        <template v-if="isNew"
          ><Plus aria-hidden="true" /> <span class="clip">New category {{ quoted(name) }}</span></template
        >
        <template v-else>
          <kbd v-if="byName.get(name)?.key && !searching">{{ byName.get(name)?.key }}</kbd>
          <span class="words">
            <CategoryName :name="name" />
            <span
              v-if="byName.get(name)?.description"
              class="muted small clip"
              :title="byName.get(name)?.description"
            >
              {{ byName.get(name)?.description }}
            </span>
          </span>
        </template>
        <kbd v-if="searching && at === active" class="end" aria-hidden="true">Enter</kbd>
        <component
          :is="ticked.includes(name) ? SquareCheck : Square"
          v-if="ticked && !isNew"
          class="tick"
          :class="{ end: !searching || at !== active }"
          aria-hidden="true"
        />
      </div>
    </div>
    <p v-if="options.length === 0" class="muted">
      There are no categories yet. Name one for this row, and it gets a number key for the next.
    </p>
  </div>
</template>

<style scoped>
.pad {
  flex: 4 1 0;
  min-height: 96px;
}

.options {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--width)), 1fr));
  gap: 6px;
  overflow: auto;
}

.option {
  min-height: 34px;
  padding: var(--space-half) var(--space-1);
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
  cursor: pointer;
  user-select: none;
}

.option:hover {
  background: var(--hover);
}

.option.active,
.option.ticked {
  border-color: var(--accent);
  background: var(--accent-soft);
}

.tick {
  flex: none;
  color: var(--text-muted);
}

.ticked .tick {
  color: var(--accent);
}

kbd {
  flex: none;
}

.words {
  display: grid;
  min-width: 0;
}
</style>
