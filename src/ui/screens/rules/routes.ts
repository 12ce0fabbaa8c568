import type { Routes } from '../../router';

export const routes: Routes = {
  '/rules': async () => (await import('./Rules')).RulesList,
  '/rules/:ruleset': async () => (await import('./Rules')).ReferenceSheet,
};
