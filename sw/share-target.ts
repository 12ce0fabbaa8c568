import { NAME_HEADER, SHARED_CACHE, SHARED_KEY } from '../src/exchange/share-target';

/** Takes what Android's share sheet posts, with no network, and opens the app on its preview. */
export async function takeShared(request: Request, scope: string): Promise<Response> {
  try {
    const cache = await caches.open(SHARED_CACHE);
    await cache.delete(SHARED_KEY);
    const form = await request.formData();
    const file = form.getAll('file').find((each) => each instanceof File && each.name !== '');
    const content = file ?? form.get('text');
    const name = encodeURIComponent(file instanceof File ? file.name : '');
    if (content)
      await cache.put(SHARED_KEY, new Response(content, { headers: { [NAME_HEADER]: name } }));
  } catch {
    // The page finds nothing waiting, and says so.
  }
  return Response.redirect(`${scope}#/receive/shared`, 303);
}
