import { ensureDependencies, projectRoot } from './project.js';

/**
 * Lends `work` a loader for the app's TypeScript. It goes through Vite, because Node can run
 * neither TypeScript nor `import.meta.glob`. Lazy imports keep working until `work` settles.
 *
 * @example
 * await withSource(async (load) => {
 *   const dice = await load('src/dice/dice.ts');
 * });
 *
 * @template Result
 * @param {(load: <Module>(path: string) => Promise<Module>) => Promise<Result>} work
 *   `path` is relative to the project's folder; annotate the result with `typeof import(…)`.
 * @returns {Promise<Result>}
 */
export async function withSource(work) {
  ensureDependencies();
  const { createServer, createServerModuleRunner } = await import('vite');
  const server = await createServer({
    root: projectRoot,
    configFile: false,
    logLevel: 'error',
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, watch: null },
  });
  const runner = createServerModuleRunner(server.environments.ssr, { hmr: false });
  try {
    return await work((path) => runner.import(`/${path}`));
  } finally {
    await runner.close();
    await server.close();
  }
}
