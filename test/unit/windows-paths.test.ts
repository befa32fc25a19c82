import { afterAll, expect, it, vi } from 'vitest';

vi.mock('node:path', async (original) => {
  const { win32, posix } = await original<typeof import('node:path')>();
  return { default: win32, posix };
});
// The URI library looks at the platform as it loads.
const platform = Object.getOwnPropertyDescriptor(process, 'platform');
Object.defineProperty(process, 'platform', { value: 'win32' });
const { displayPath, isInside, resolvePath } = await import('../../server/src/host/paths');
const { pathOfUri, uriOfPath } = await import('../../server/src/host/uris');
afterAll(() => void Object.defineProperty(process, 'platform', platform));

it.each([
  ['file:///C:/My%20Work/kg/a.md', 'c:/My Work/kg/a.md'],
  ['file:///c%3A/My%20Work/kg/a.md', 'c:/My Work/kg/a.md'],
  ['FILE:///c:/%E8%AB%8B/a%23b.md', 'c:/請/a#b.md'],
  ['file://server/share/kg/a.md', '//server/share/kg/a.md'],
])('%s is the path %s, there and back', (uri, path) => {
  expect(pathOfUri(uri)).toBe(path);
  expect(pathOfUri(uriOfPath(path))).toBe(path);
});

it('a path has one spelling, whatever its slashes and its drive letter', () => {
  expect(resolvePath('C:\\My Work', '.\\docs\\..\\kg/a.md')).toBe('c:/My Work/kg/a.md');
  expect(resolvePath('c:/work', 'D:\\kg')).toBe('d:/kg');
});

it('a file is shown relative to its own folder only', () => {
  expect(displayPath('c:/work', 'c:/work/kg/a.md')).toBe('kg/a.md');
  expect(displayPath('c:/work', 'd:/work/a.md')).toBe('d:/work/a.md');
  expect([isInside('c:/', 'c:/a.md'), isInside('c:/work', 'c:/workshop/a.md')]).toEqual([true, false]);
});
