import { expect, test } from 'vitest';
import { DroppedFile } from '../../electron/main/dropped-file';

const piece = (drop: number, start: number, ...bytes: number[]) => ({
  drop,
  size: 3,
  start,
  bytes: Uint8Array.from(bytes),
});

test('a file is whole with its last piece, and a later drop ends an earlier one', () => {
  const dropped = new DroppedFile();
  expect(dropped.add(piece(1, 0, 1, 1))).toBeNull();
  expect(dropped.add(piece(2, 0, 7, 8))).toBeNull();
  expect(() => dropped.add(piece(1, 2, 1))).toThrow('Cancelled');
  expect([...dropped.add(piece(2, 2, 9))!]).toEqual([7, 8, 9]);
});

test('an empty file is whole at once', () => {
  expect(new DroppedFile().add({ ...piece(1, 0), size: 0 })).toHaveLength(0);
});
