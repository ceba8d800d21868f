/**
 * Rewrites a project's parts in place, from one format towards the next. A keyed part is a Map, a cell part a Map of
 * Maps, and a part that was never written is absent. Nothing has been checked yet: a migration may throw on what it
 * finds, and the file is then refused as damaged. Parts that today's format lacks are dropped afterwards.
 */
export type Migration = (parts: Record<string, unknown>) => void;
