import { useLayoutEffect, useState } from 'preact/hooks';

export type Loaded<T> =
  | { readonly status: 'loading' }
  | { readonly status: 'failed'; readonly error: unknown }
  | { readonly status: 'ready'; readonly value: T };

/** Loads again when `inputs` change, keeping the old value up meanwhile. */
export function useLoaded<T>(load: () => Promise<T>, inputs: readonly unknown[]): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({ status: 'loading' });
  useLayoutEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setLoaded({ status: 'ready', value }),
      (error: unknown) => isWanted && setLoaded({ status: 'failed', error }),
    );
    return () => {
      isWanted = false;
    };
  }, inputs);
  return loaded;
}
