import type { Routes } from '../../router';

const screens = (): Promise<typeof import('./screens')> => import('./screens');

export const routes: Routes = {
  '/report/battle/:id': async () => (await screens()).BattleReport,
  '/report/battle/:id/note/:turn': async () => (await screens()).TurnNote,
  '/report/campaign/:id': async () => (await screens()).CampaignReport,
};
