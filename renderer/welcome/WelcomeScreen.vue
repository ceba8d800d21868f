<script setup lang="ts">
import { FileSpreadsheet } from '@lucide/vue';
import type { Welcome } from '@shared/messages/project';
import TaskProgress from '../common/TaskProgress.vue';
import { ask } from '../engine/ask';
import { useAnswer } from '../engine/use-answer';
import HelpButton from '../help/HelpButton.vue';
import LeftWorkOffer from '../recovery/LeftWorkOffer.vue';
import { useProjectFiles } from '../shell/use-project-files';
import { useProject } from '../stores/project';
import { useLesson } from './lesson-store';

const project = useProject();
const walk = useLesson();
const files = useProjectFiles();
const { answer: welcome } = useAnswer('project.welcome', () => ({}));
const { answer: leftWork, refresh } = useAnswer('recovery.list', () => ({}));

async function openExample({ name, lesson }: Welcome['examples'][number]): Promise<void> {
  if (await files.replace((leaving) => ask('project.openExample', { ...leaving, name })))
    walk.lesson = lesson;
}
</script>

<template>
  <main class="welcome">
    <div class="page">
      <header>
        <div class="row">
          <h1>Pigeonhole</h1>
          <HelpButton class="end" />
        </div>
        <p class="muted tagline">
          Sort a spreadsheet’s rows into categories. Label some, and it learns to fill in the rest. Everything
          stays on this computer.
        </p>
      </header>

      <section v-if="leftWork?.length" class="stack" aria-label="Work to recover">
        <LeftWorkOffer v-for="work in leftWork" :key="work.id" :work="work" @settled="refresh" />
      </section>

      <section class="drop stack" aria-label="Open a file">
        <TaskProgress v-if="project.taskIn('read')" class="reading" lane="read" />
        <template v-else>
          <button class="button primary" @click="files.choose">Open a spreadsheet or project…</button>
          <p class="muted">
            or drop an Excel, CSV, LibreOffice, SPSS or Stata file here, or paste cells that you copied
          </p>
        </template>
      </section>

      <div v-if="welcome" class="lists">
        <section class="stack examples">
          <h2>Try an example</h2>
          <ul class="plain-list">
            <li v-for="example in welcome.examples" :key="example.name">
              <button class="entry" @click="openExample(example)">
                <span class="row">
                  <strong>{{ example.title }}</strong>
                  <span class="muted small end">{{ example.credit }}</span>
                </span>
                <span class="muted">{{ example.description }}</span>
              </button>
            </li>
          </ul>
        </section>
        <section v-if="welcome.recent.length" class="stack recent" aria-label="Recent">
          <h2>Recent</h2>
          <ul class="plain-list">
            <li v-for="{ file, folder } in welcome.recent" :key="file.id">
              <button class="entry row" :title="file.name" @click="files.open(file)">
                <FileSpreadsheet class="muted" aria-hidden="true" />
                <span class="clip">{{ file.name }}</span>
                <span class="folder muted small clip end">{{ folder }}</span>
              </button>
            </li>
          </ul>
        </section>
      </div>
    </div>
  </main>
</template>

<style scoped>
.welcome {
  height: 100%;
  padding: clamp(24px, 7vh, 96px) var(--space-3) var(--space-3);
  overflow: auto;
}

.page {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-3);
  max-width: 780px;
  margin-inline: auto;
}

h1 {
  font-size: var(--text-title);
  letter-spacing: -0.02em;
}

.tagline {
  font-size: 14px;
}

.drop {
  align-items: center;
  justify-content: center;
  min-height: 128px;
  padding: var(--space-2);
  border: 1px dashed var(--line-strong);
  border-radius: var(--radius-large);
  background: var(--sunken);
  text-align: center;
}

.drop .primary {
  height: 36px;
}

.reading {
  width: min(100%, 420px);
}

.lists {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2) var(--space-4);
}

.examples {
  flex: 3 1 380px;
}

.recent {
  flex: 2 1 240px;
}

ul {
  margin-inline: calc(-1 * var(--space-1));
}

.folder {
  flex-shrink: 4;
}
</style>
