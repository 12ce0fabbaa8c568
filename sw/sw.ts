import { cacheNames, clientsClaim } from 'workbox-core';
import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { takeShared } from './share-target';

declare const self: ServiceWorkerGlobalScope;

// Each entry carries an integrity hash, so a login page or half a deployment fails the install
// and leaves the version before it working.
const precache = new PrecacheController({ plugins: [{ fetchDidSucceed: refuseRedirect }] });
precache.addToCacheList(self.__WB_MANIFEST);

async function refuseRedirect({ response }: { response: Response }): Promise<Response> {
  if (response.redirected) throw new Error(`The download was redirected to ${response.url}`);
  return response;
}

/** Other tabs go on running the old version, so its files stay until a later update. */
async function dropOldFiles(event: ExtendableEvent): Promise<void> {
  const tabs = await self.clients.matchAll({ type: 'window' });
  if (tabs.length <= 1) await precache.activate(event);
}

async function findOldFile({ request }: { request: Request }): Promise<Response> {
  const cache = await caches.open(cacheNames.precache);
  return (await cache.match(request, { ignoreSearch: true, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(precache.install(event)));
self.addEventListener('activate', (event) => event.waitUntil(dropOldFiles(event)));
self.addEventListener('message', (event) => {
  if (event.data === 'apply-update') event.waitUntil(self.skipWaiting());
});
clientsClaim();

const { scope } = self.registration;
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/.*/] }));
// The page's links are relative, so it works only at the top of the scope.
registerRoute(new NavigationRoute(async () => Response.redirect(scope)));
registerRoute(({ url }) => url.href.startsWith(`${scope}assets/`), findOldFile);
registerRoute(
  ({ url }) => url.href.startsWith(`${scope}share-target`),
  ({ request }) => takeShared(request, scope),
  'POST',
);
