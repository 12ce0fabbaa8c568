import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

export const builtApp = fileURLToPath(new URL('../../dist', import.meta.url));

/**
 * Answers requests from a folder, as a static host would.
 * @param {string} folder
 * @param {string} [base] the path it appears under, with a slash at each end
 * @returns {import('node:http').RequestListener}
 */
export function serveFolder(folder, base = '/') {
  // `dev` reads the disk on each request, so a rebuild needs no restart.
  const files = sirv(folder, { dev: true, etag: true });
  return (request, response) => {
    if (!request.url?.startsWith(base)) {
      response.writeHead(404).end();
      return;
    }
    request.url = request.url.slice(base.length - 1);
    // sirv throws on a backwards range, and the app never needs part of a file.
    delete request.headers.range;
    files(request, response);
  };
}

/**
 * @param {import('node:http').Server} server
 * @param {number} port 0 takes any free port
 * @param {string} host
 * @returns {Promise<number>} the port taken
 */
export async function listen(server, port, host) {
  await once(server.listen(port, host), 'listening');
  return /** @type {import('node:net').AddressInfo} */ (server.address()).port;
}
