import type { Routes } from '../../router';
import { Home } from './Home';

export const routes: Routes = {
  '/': () => Home,
  '/samples': async () => (await import('./Samples')).Samples,
};
