/** What a plugin's function is handed. */

export * from '../deprecated.ts';
export * from '../plugin.ts';
