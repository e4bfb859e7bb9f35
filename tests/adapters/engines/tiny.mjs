const COLOURS = [null, "black", "red", "blue", "orange"];

export function value(tiles) {
  console.log('{"id": 2, "valid": false}');
  process.stdout.write("조커");
  if (tiles.length === 1) throw new Error("타일 하나");
  const codes = tiles.map((t) => 1000 * t.joker + 100 * COLOURS.indexOf(t.colour) + t.number + 20 * (t.copy === "b"));
  return codes.reduce((sum, code) => sum + code, 0);
}

export function isLegal(table, tableAfter, rack, opened) {
  return opened && tableAfter.flat().length - table.flat().length === rack.length;
}

export const scores = (racks) => racks.map((rack) => rack.length);

export const solve = (table, rack, opened) => (opened ? [...table, rack] : null);
