import test from 'node:test';

test('adds', () => {});
test('halves', () => {});
