import type { Routes } from '../../router';

export const routes: Routes = { '/quick': async () => (await import('./Quick')).Quick };
