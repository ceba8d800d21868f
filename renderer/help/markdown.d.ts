/** See scripts/compile-help-pages.mjs. */
declare module '*.md' {
  import type { Component } from 'vue';
  const page: Component;
  export default page;
}
