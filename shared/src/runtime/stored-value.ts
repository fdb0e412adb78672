export interface StoredValue<Value> {
  read(): Value | undefined;
  /** `undefined` removes it. */
  write(value: Value | undefined): void;
  /** Calls back when another tab writes. Returns the function that stops listening. */
  watch(listener: () => void): () => void;
}

export interface StoredFormat<Value> {
  name: string;
  version: number;
  /** Checks data written under any version, later ones included, and brings it up to date. */
  parse(data: unknown, version: number): Value | undefined;
}

/**
 * A value in `localStorage`, kept as `{ version, data }` under `stavelight.<name>`. Where storage is
 * blocked or full, it lives in memory for as long as the page does.
 */
export function storedValue<Value>(format: StoredFormat<Value>): StoredValue<Value> {
  const key = `stavelight.${format.name}`;
  let unsaved: { value: Value | undefined } | undefined;

  return {
    read() {
      if (unsaved) return unsaved.value;
      try {
        const { version, data } = JSON.parse(localStorage.getItem(key) ?? '{}') as Record<string, unknown>;
        return typeof version === 'number' ? format.parse(data, version) : undefined;
      } catch {
        return undefined;
      }
    },

    write(value) {
      try {
        if (value === undefined) localStorage.removeItem(key);
        else localStorage.setItem(key, JSON.stringify({ version: format.version, data: value }));
        unsaved = undefined;
      } catch {
        unsaved = { value };
      }
    },

    watch(listener) {
      // A null key means that the whole storage was cleared.
      const handle = (event: StorageEvent): void => {
        if (event.key === key || event.key === null) listener();
      };
      addEventListener('storage', handle);
      return () => removeEventListener('storage', handle);
    },
  };
}
