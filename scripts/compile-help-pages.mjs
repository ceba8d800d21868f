import { basename } from 'node:path';
import { Marked } from 'marked';

/** Help shows the guides, so those link only to one another. */
export const helpPage = /docs\/guides\/[a-z-]+\.md$/;

const markdown = new Marked({
  // The dialog's own title is an h2.
  walkTokens(token) {
    if (token.type === 'heading') token.depth += 2;
  },
  renderer: {
    link({ href, tokens }) {
      if (!/^[a-z-]+\.md$/.test(href)) throw new Error(`Help cannot follow the link to ${href}.`);
      const words = this.parser.parseInline(tokens);
      return `<button class="link" @click="$emit('open', '${basename(href, '.md')}')">${words}</button>`;
    },
  },
});

/** Turns a help page into a Vue component, which emits `open` for a link. Vue's plugin then bundles its pictures. */
export const compileHelpPages = () => ({
  name: 'compile-help-pages',
  enforce: 'pre',
  transform: {
    filter: { id: helpPage },
    handler: (text) => ({ code: `<template><div>${markdown.parse(text)}</div></template>`, map: null }),
  },
});
