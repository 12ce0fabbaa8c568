import type { Routes } from '../../router';

export const routes: Routes = {
  '/lists/import': async () => (await import('./ImportList')).ImportList,
  '/lists/export/:id': async () => (await import('./ExportList')).ExportList,
};
