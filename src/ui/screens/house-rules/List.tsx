import { createContext, type ComponentChildren, type JSX } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { Icon, IconButton } from '../../components/Icon';

/** Makes a removal. A screen that can take one back supplies its own, which offers Undo. */
export const Removal = createContext((_what: string, remove: () => void): void => remove());

export function AddButton(props: { label: string; onClick: () => void }): JSX.Element {
  return (
    <button type="button" class="button add" onClick={props.onClick}>
      <Icon name="plus" />
      {props.label}
    </button>
  );
}

export interface ListProps<Item> {
  /** In the singular: "modifier". */
  readonly noun: string;
  readonly items: readonly Item[];
  readonly most: number;
  readonly onChange: (items: Item[]) => void;
  /** Makes a new item. Without it there is no button to add one. */
  readonly make?: () => Item;
  readonly addLabel?: string;
  /** Each item takes several lines. */
  readonly tall?: boolean;
  /** Their order matters, so each can be moved up. */
  readonly ordered?: boolean;
  /** An offer that shares a tall item's last line. */
  readonly extra?: (item: Item, set: (item: Item) => void) => ComponentChildren;
  readonly children: (item: Item, set: (item: Item) => void, index: number) => ComponentChildren;
}

export function List<Item extends object>(props: ListProps<Item>): JSX.Element {
  const { noun, items, most, onChange, make, addLabel, tall, ordered, extra, children } = props;
  const removing = useContext(Removal);
  const newest = useRef<HTMLDivElement>(null);
  const count = useRef(items.length);
  useLayoutEffect(() => {
    const isAdded = items.length === count.current + 1;
    count.current = items.length;
    if (isAdded) newest.current?.querySelector<HTMLElement>('input, select')?.focus();
  }, [items.length]);

  const entry = (item: Item, index: number): JSX.Element => {
    const { id, label, name = label } = item as { id?: string; label?: string; name?: string };
    const what = name?.trim() || `${noun} ${index + 1}`;
    const set = (changed: Item): void => onChange(items.with(index, changed));
    const remove = (): void => removing(what, () => onChange(items.toSpliced(index, 1)));
    const moveUp = (): void => onChange(items.toSpliced(index, 1).toSpliced(index - 1, 0, item));
    return (
      <div
        key={id ?? index}
        ref={index === items.length - 1 ? newest : null}
        class={tall ? 'entry tall' : 'entry'}
        role="group"
        aria-label={`${noun} ${index + 1}`}
      >
        <div class="stack">{children(item, set, index)}</div>
        {extra?.(item, set)}
        {ordered && (
          <IconButton icon="up" label={`Move ${what} up`} disabled={index === 0} onClick={moveUp} />
        )}
        {tall ? (
          <button type="button" class="button quiet" aria-label={`Remove ${what}`} onClick={remove}>
            Remove
          </button>
        ) : (
          <IconButton icon="close" label={`Remove ${what}`} onClick={remove} />
        )}
      </div>
    );
  };

  return (
    <>
      {items.map(entry)}
      {items.length >= most && <p class="hint">This list can hold {most}, and is full.</p>}
      {items.length < most && make && (
        <AddButton
          label={addLabel ?? `Add a ${noun}`}
          onClick={() => onChange([...items, make()])}
        />
      )}
    </>
  );
}
