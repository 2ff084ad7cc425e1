/** Remembers what `read` made of each text. Releases, and the versions of an API, repeat most of each other. */
export function onceForEach<T>(read: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    const result = known.get(text) ?? read(text);
    known.set(text, result);
    return result;
  };
}
