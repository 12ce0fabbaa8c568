import type { Routes } from '../../router';

export const routes: Routes = {
  '/device': async () => (await import('./Device')).Device,
  '/repair/:id': async () => (await import('./Repair')).Repair,
};
