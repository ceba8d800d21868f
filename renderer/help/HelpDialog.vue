<script setup lang="ts">
import { type Component, nextTick, useTemplateRef } from 'vue';
import Glossary from '../../docs/guides/glossary.md';
import BacklogGuide from '../../docs/guides/backlog.md';
import LanguagesGuide from '../../docs/guides/languages.md';
import NextMonthGuide from '../../docs/guides/next-month.md';
import StudyGuide from '../../docs/guides/study.md';
import ModalDialog from '../common/ModalDialog.vue';
import { type HelpPage, useHelp } from './help-store';
import ShortcutTables from './ShortcutTables.vue';
import './help-page.css';

const pages: Record<HelpPage, { title: string; text: Component }> = {
  backlog: { title: 'Sort a backlog', text: BacklogGuide },
  study: { title: 'Write up a study', text: StudyGuide },
  'next-month': { title: 'Score next month’s file', text: NextMonthGuide },
  languages: { title: 'Other languages', text: LanguagesGuide },
  shortcuts: { title: 'Keyboard shortcuts', text: ShortcutTables },
  glossary: { title: 'Glossary', text: Glossary },
};

const help = useHelp();
const article = useTemplateRef('article');

/** The link goes with its page, so the focus needs a new place. */
async function follow(page: HelpPage): Promise<void> {
  help.open(page);
  await nextTick();
  article.value?.focus();
}
</script>

<template>
  <ModalDialog title="Help" :width="940" @close="help.isOpen = false">
    <div class="help">
      <nav aria-label="Help pages">
        <button
          v-for="({ title }, page) in pages"
          :key="page"
          :aria-current="page === help.page ? 'page' : undefined"
          :autofocus="page === help.page"
          @click="help.open(page)"
        >
          {{ title }}
        </button>
      </nav>
      <article
        ref="article"
        :key="help.page"
        class="help-page"
        tabindex="0"
        :aria-label="pages[help.page].title"
      >
        <component :is="pages[help.page].text" @open="follow" />
      </article>
    </div>
  </ModalDialog>
</template>

<style scoped>
.help {
  display: flex;
  gap: var(--space-1) var(--space-2);
  height: 100vh;
  min-height: 0;
}

nav {
  display: flex;
  flex: none;
  flex-direction: column;
  gap: 2px;
  margin-inline-start: calc(-1 * var(--space-1));
}

nav button {
  padding: 6px var(--space-1);
  border-radius: var(--radius);
  font-weight: 500;
  text-align: start;
}

nav button:hover {
  background: var(--hover);
}

nav button[aria-current] {
  background: var(--accent-soft);
  color: var(--accent);
}

@media (width < 700px) {
  nav {
    width: 120px;
  }
}
</style>
