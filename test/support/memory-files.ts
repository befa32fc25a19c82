/** The engine's `Files` over a map of absolute paths to texts. `ignoresCase` is a disk as macOS and Windows have it. */
export function memoryFiles(texts, { ignoresCase = false } = {}) {
  const fold = (path) => (ignoresCase ? path.toLowerCase() : path);
  const textOf = (path) => texts.get(ignoresCase ? [...texts.keys()].find((key) => fold(key) === fold(path)) : path);
  const below = (folder) => [...texts.keys()].filter((path) => fold(path).startsWith(`${fold(folder)}/`));
  return {
    info(path) {
      const text = textOf(path);
      if (text !== undefined) return { type: 'file', size: text.length, stamp: text };
      return below(path).length > 0 ? { type: 'folder', size: 0, stamp: '' } : undefined;
    },
    read(path) {
      if (textOf(path) === undefined) throw Object.assign(new Error(path), { code: 'ENOENT' });
      return textOf(path).replace(/^\uFEFF/, '');
    },
    isUtf8: () => true,
    readBytes: (path) => Buffer.from(textOf(path)),
    entries(folder) {
      const steps = below(folder).map((path) => path.slice(folder.length + 1).split('/'));
      return [...new Map(steps.map(([name, more]) => [name, { name, type: more ? 'folder' : 'file' }])).values()];
    },
    realPath: (path) => path,
    list: async (folder) => below(folder).sort(),
  };
}
