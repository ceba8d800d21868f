<script setup lang="ts">
import { nextTick, useTemplateRef } from 'vue';
import ModalDialog from '../common/ModalDialog.vue';
import { type HelpPage, helpPages } from './help-pages';
import { useHelp } from './help-store';
import './help-page.css';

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
        <template v-for="(entry, page) in helpPages" :key="page">
          <p v-if="'group' in entry">{{ entry.group }}</p>
          <button
            :aria-current="page === help.page ? 'page' : undefined"
            :autofocus="page === help.page"
            @click="help.open(page)"
          >
            {{ entry.title }}
          </button>
        </template>
      </nav>
      <article
        ref="article"
        :key="help.page"
        class="help-page"
        tabindex="0"
        :aria-label="helpPages[help.page].title"
      >
        <component :is="helpPages[help.page].text" @open="follow" />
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
  margin: -4px -4px 0 calc(-4px - var(--space-1));
  /* Room for the focus ring, which scrolling would cut off. */
  padding: 4px;
  overflow-y: auto;
}

nav p {
  padding-inline: var(--space-1);
  color: var(--text-muted);
  font-size: var(--text-small);
}

nav button + p {
  margin-top: var(--space-1);
}

nav button {
  padding: var(--space-half) var(--space-1);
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
