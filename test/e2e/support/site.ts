import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { builtApp, listen, serveFolder } from '../../../scripts/lib/server.js';

const HOST = '127.0.0.1';
const BASE = '/club/adjutant/';

type Interceptor = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/** A static host for one phone, with the app under a sub-path. */
export class Site {
  /** The folder being served. Point it at another build to deploy a new version. */
  folder = builtApp;
  /** Sees each request first, to play a bad network. `next` serves the file as usual. */
  intercept?: Interceptor;

  #port = 0;
  #server = createServer((request, response) => {
    const next = () => serveFolder(this.folder, BASE)(request, response);
    if (this.intercept) this.intercept(request, response, next);
    else next();
  });

  get url() {
    return `http://${HOST}:${this.#port}${BASE}`;
  }

  /** Takes a free port the first time and the same one after, as storage belongs to the origin. */
  async start() {
    if (!this.#server.listening) this.#port = await listen(this.#server, this.#port, HOST);
  }

  async stop() {
    const closed = new Promise((resolve) => this.#server.close(resolve));
    this.#server.closeAllConnections();
    await closed;
  }
}
