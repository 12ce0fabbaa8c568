import type { FunctionComponent } from 'preact';

export interface RouteProps {
  /** The value of a ":name" part of the route's path. */
  readonly param: (name: string) => string;
  readonly query: URLSearchParams;
}

export type ScreenComponent = FunctionComponent<RouteProps>;

/** Paths such as "/armies/:id", each with a loader that is called on the first visit. */
export type Routes = Readonly<
  Record<string, (route: RouteProps) => ScreenComponent | Promise<ScreenComponent>>
>;

const routes: Routes = Object.fromEntries(
  Object.values(
    import.meta.glob<Routes>('./screens/*/routes.ts', { eager: true, import: 'routes' }),
  ).flatMap((each) => Object.entries(each)),
);

export interface Match extends RouteProps {
  readonly path: string;
  readonly load: Routes[string];
}

/** Where two routes fit, the one with fewer parameters wins: "/armies/new" over "/armies/:id". */
export function matchRoute(address: string): Match | undefined {
  const [path = '', search = ''] = address.split(/\?(.*)/s);
  const parts = path.replace(/(.)\/$/, '$1').split('/');
  const [best] = Object.entries(routes)
    .map(([pattern, load]) => ({ load, names: pattern.split('/') }))
    .filter(({ names }) => names.length === parts.length)
    .filter(({ names }) =>
      names.every((name, index) => name.startsWith(':') || name === parts[index]),
    )
    .toSorted((first, second) => parameterCount(first.names) - parameterCount(second.names));
  if (!best) return undefined;
  const param = (name: string): string => decoded(parts[best.names.indexOf(`:${name}`)] ?? '');
  return { path, load: best.load, param, query: new URLSearchParams(search) };
}

function parameterCount(names: readonly string[]): number {
  return names.filter((name) => name.startsWith(':')).length;
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
