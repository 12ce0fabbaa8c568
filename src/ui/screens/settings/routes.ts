import type { Routes } from '../../router';

export const routes: Routes = { '/settings': async () => (await import('./Settings')).Settings };
