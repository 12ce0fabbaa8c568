import type { Routes } from '../../router';

export const routes: Routes = {
  '/battles': async () => (await import('./BattleList')).BattleList,
  '/battles/new': async () => (await import('./NewBattle')).NewBattle,
};
