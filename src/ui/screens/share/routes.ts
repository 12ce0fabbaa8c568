import type { Routes } from '../../router';

export const routes: Routes = {
  '/share/:kind/:id': async () => (await import('./Share')).Share,
  '/receive': async () => (await import('./Receive')).Receive,
  '/receive/scan': async () => (await import('./Scan')).Scan,
  '/receive/paste': async () => (await import('./Paste')).Paste,
  '/receive/preview': async () => (await import('./Preview')).Preview,
  '/receive/shared': async () => (await import('./Shared')).Shared,
  '/backup': async () => (await import('./Backup')).Backup,
};
