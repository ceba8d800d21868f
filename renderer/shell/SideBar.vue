<script setup lang="ts">
import { Check, FolderOpen, House, Redo2, Undo2 } from '@lucide/vue';
import type { OpenProject } from '@shared/messages/project';
import { count, plural } from '@shared/words/format';
import IconButton from '../common/IconButton.vue';
import TaskProgress from '../common/TaskProgress.vue';
import HelpButton from '../help/HelpButton.vue';
import { useNavigation } from '../stores/navigation';
import { useProject } from '../stores/project';
import MeaningStanding from './MeaningStanding.vue';
import { steps } from './steps';
import { useProjectFiles } from './use-project-files';
import { useUndo } from './use-undo';

defineProps<{ open: OpenProject }>();
const project = useProject();
const navigation = useNavigation();
const files = useProjectFiles();
const move = useUndo();
</script>

<template>
  <aside class="side" aria-label="Project">
    <strong class="name clip" :title="open.name">{{ open.name }}</strong>
    <nav aria-label="Steps">
      <button
        v-for="({ id, title, icon }, index) in steps"
        :key="id"
        class="entry step row"
        :class="{ apart: icon }"
        :aria-current="id === navigation.step ? 'step' : undefined"
        @click="navigation.go(id)"
      >
        <component :is="icon" v-if="icon" class="sign" aria-hidden="true" />
        <span v-else class="place" aria-hidden="true">{{ index + 1 }}</span> {{ title }}
      </button>
    </nav>
    <HelpButton class="help" />
    <div class="foot stack">
      <TaskProgress v-for="task in project.tasks" :key="task.lane" :lane="task.lane" compact />
      <MeaningStanding />
      <p class="muted small">
        <template v-if="open.target?.labelled === open.rowCount - open.leftOut">
          All {{ count(open.target.labelled) }} labelled
        </template>
        <template v-else-if="open.target">
          {{ count(open.target.labelled) }} of {{ count(open.rowCount - open.leftOut) }} labelled
        </template>
        <template v-else>{{ plural(open.rowCount - open.leftOut, 'row') }}</template>
        <template v-if="open.leftOut"><br />{{ count(open.leftOut) }} left out</template>
      </p>
      <p v-if="open.status === 'saved'" class="saved row muted" role="status"><Check /> Saved</p>
      <button v-else class="button" @click="files.save">
        {{ open.status === 'unsaved' ? 'Save changes' : 'Save project' }}
      </button>
    </div>
    <div class="tools">
      <IconButton label="Close this project" :icon="House" @click="files.close" />
      <IconButton label="Open another file" :icon="FolderOpen" @click="files.choose" />
      <IconButton
        data-repeats
        :label="`Undo ${open.undoable ?? ''}`"
        :icon="Undo2"
        :disabled="!open.undoable"
        @click="move('undo')"
      />
      <IconButton
        data-repeats
        :label="`Redo ${open.redoable ?? ''}`"
        :icon="Redo2"
        :disabled="!open.redoable"
        @click="move('redo')"
      />
    </div>
  </aside>
</template>

<style scoped>
.side {
  display: flex;
  flex: none;
  flex-direction: column;
  width: 168px;
  padding: 0 var(--space-1) var(--space-1);
  overflow-y: auto;
  border-inline-end: 1px solid var(--line);
  background: var(--sunken);
}

.name {
  flex: none;
  padding-inline: var(--space-1);
  line-height: 48px;
}

.step {
  height: 32px;
  margin-bottom: 2px;
  padding-block: 0;
  font-weight: 500;
}

.step[aria-current] {
  background: var(--accent-soft);
  color: var(--accent);
}

.step.apart {
  margin-top: var(--space-2);
}

.sign {
  width: 18px;
}

.place {
  width: 18px;
  border-radius: 50%;
  background: var(--line);
  color: var(--text);
  font-size: 11px;
  line-height: 18px;
  text-align: center;
}

.step[aria-current] .place {
  background: var(--accent);
  color: var(--on-accent);
}

.help {
  justify-content: start;
  gap: 10px;
  margin-top: var(--space-1);
  padding-inline: var(--space-1);
}

.foot {
  margin-top: auto;
  padding: var(--space-1);
}

.saved {
  gap: var(--space-half);
  height: var(--control-height);
}

.tools {
  display: flex;
  justify-content: space-between;
}

@media (height < 420px) {
  .name {
    line-height: 32px;
  }

  .step {
    height: var(--control-height);
    margin: 0;
  }

  .help {
    margin: 0;
  }
}

@media (width < 700px) {
  .side {
    width: 132px;
    padding-inline: var(--space-half);
  }
}
</style>
