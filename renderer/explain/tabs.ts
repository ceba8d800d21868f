import type { Component } from 'vue';
import type { Explained } from '@shared/messages/explain';
import CombinationsPanel from './combinations/CombinationsPanel.vue';
import CurvesPanel from './curves/CurvesPanel.vue';
import HowItWorksPanel from './how-it-works/HowItWorksPanel.vue';
import WhatIfPanel from './what-if/WhatIfPanel.vue';
import WhatMattersPanel from './what-matters/WhatMattersPanel.vue';

/** Each panel takes the prop `model: Explained`, and is made afresh when another model comes into use. */
export const tabsFor = ({
  hasCombinations,
}: Explained): { id: string; title: string; panel: Component }[] => [
  { id: 'matters', title: 'What matters', panel: WhatMattersPanel },
  { id: 'curves', title: 'Curves', panel: CurvesPanel },
  ...(hasCombinations ? [{ id: 'combinations', title: 'Combinations', panel: CombinationsPanel }] : []),
  { id: 'what-if', title: 'What if', panel: WhatIfPanel },
  { id: 'walk', title: 'How it works', panel: HowItWorksPanel },
];
